export const pawnColours = ['white', 'cyan', 'lime', 'magenta', 'peach', 'lilac'] as const;

export type PawnColour = (typeof pawnColours)[number];
