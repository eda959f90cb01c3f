/** Latin letters, punctuation, arrows, lines, blocks and our marks: each is one cell, and combines with nothing. */
export const isNarrow = (text: string): boolean =>
  /^[ -~\xa1-\xac\xae-\xff–—‘’“”•…←-↓−─-▟▲▸▼◂○●★☆♣♥♦♪✓✗≈■▴▾◆◇‹›]*$/.test(text);
