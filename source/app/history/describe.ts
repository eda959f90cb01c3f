import {counted} from '../../engine/words.ts';
import type {AnyGame} from '../../host/game-definition.ts';
import type {Result} from '../../storage/results.ts';

export const titleOfGame = (games: readonly AnyGame[], id: string): string =>
  games.find(game => game.id === id)?.title ?? id;

export const outcomeOf = ({won, unwinnable}: Result): string => (won ? 'Won' : unwinnable ? 'Over' : 'Lost');

/** The first release recorded no label. */
export const labelOf = ({label, score}: Result): string => label ?? (score > 0 ? counted(score, 'point') : '');

export const notesOn = ({assisted, usedUndo}: Result, hasMoves: boolean): string[] => [
  ...(assisted ? ['assisted'] : []),
  ...(usedUndo ? ['used undo'] : []),
  ...(hasMoves ? [] : ['no moves kept']),
];
