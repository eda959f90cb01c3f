/** The layouts in `boards/candy`. The first is the default. */
export const editions: readonly string[] = ['current', '2010', 'classic'];
