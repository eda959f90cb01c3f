export const limits = {squares: 1000, cards: 1000, colours: 12, nameLength: 40, turns: 100_000, players: 4} as const;
