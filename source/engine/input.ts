export type Point = {readonly x: number; readonly y: number};

/** What a player can do. A key's name is the character typed, or a word such as `up`, `enter` or `ctrl+c`. */
export type Input =
  | {readonly type: 'key'; readonly name: string}
  | {readonly type: 'paste'; readonly text: string}
  | ({readonly type: 'press' | 'release'} & Point);

export const isCharacter = (keyName: string): boolean => [...keyName].length === 1;
