/** Latin letters, punctuation, arrows, lines, blocks and our marks: each is one cell, and combines with nothing. */
export const isNarrow = (text: string): boolean =>
  /^[ -~\xa1-\xac\xae-\xff–—‘’“”•…←-↓−─-▟▲▸▼◂○●★☆♣♥♦♪✓✗≈■▴▾◆◇‹›]*$/.test(text);

/** A terminal gives a cell to each letter and vowel sign that the scripts of India and Thailand join into one character. */
export const joinedCells = (character: string): number =>
  character.match(/(?=[\u0900-\u0eff])[\p{L}\p{Mc}]/gu)?.length ?? 0;
