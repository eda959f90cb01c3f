import {basename} from 'node:path';
import {orProblem, Problem} from '../../../../engine/problem.ts';
import {counted} from '../../../../engine/words.ts';
import {type NumberedBoard, numberedBoards, readListedPuzzle} from '../../files/find-files.ts';
import {playable} from '../../files/puzzles.ts';
import type {PlayerGames} from '../../play/player-games.ts';
import {saveOf, type ZeroSave} from '../../progress/unfinished.ts';
import {defaultTurnLimit} from '../../rules/board.ts';
import {fewestTurnsOn, sizeOf} from '../../rules/game-rules.ts';
import {type Palette, pictureOf} from '../../rules/palette.ts';
import {challengeLimit, starRow, starsFor} from '../../rules/rating.ts';
import type {Puzzle} from '../../rules/rules.ts';
import {parOf} from '../../solver/solver-cache.ts';
import type {Card} from './cards.tsx';

type Contents = {readonly puzzle: Puzzle; readonly best: number | undefined} | Problem;

/** A numbered board whose file is read when it is first looked at, because a folder may hold thousands. */
export type BoardFile = NumberedBoard & {read(): Contents};

export function listBoardFiles({options, host}: PlayerGames): BoardFile[] {
  const files = orProblem(() => numberedBoards(options.boards));
  const load = (path: string): Contents =>
    orProblem(() => {
      const puzzle = playable(readListedPuzzle(path));
      return {puzzle, best: host.store.bests.get(fewestTurnsOn(puzzle))};
    });
  return (files instanceof Problem ? [] : files).map(file => {
    let contents: Contents | undefined;
    return {...file, read: () => (contents ??= load(file.path))};
  });
}

export function puzzleIn(file: BoardFile | undefined): Puzzle | undefined {
  const contents = file?.read();
  return contents instanceof Problem ? undefined : contents?.puzzle;
}

export function boardCard(
  file: BoardFile,
  palette: Palette | Problem,
  saves: readonly ZeroSave[],
  games: PlayerGames,
): Omit<Card, 'open'> {
  const name = `Board ${file.number}`;
  const contents = file.read();
  if (contents instanceof Problem) {
    return {
      name,
      lines: ['unreadable', ''],
      tone: 'bad',
      note: contents.message.replace(file.path, basename(file.path)),
    };
  }
  const {puzzle, best} = contents;
  const {board, locked} = puzzle;
  const [par, challenge] = [parOf(games.solver.known(puzzle)), games.challenge.get()];
  const inProgress = saveOf(saves, puzzle, challenge) !== undefined;
  const limit = challenge && par !== undefined ? challengeLimit(board, par) : defaultTurnLimit(board);
  const stars = best === undefined || par === undefined ? '' : ` ${starRow(starsFor(board, best, par))}`;
  const outlook = par === undefined ? '' : par > limit ? `, but a win needs ${par}` : `; the shortest win takes ${par}`;
  const note = inProgress
    ? `Enter goes on with your game of board ${file.number}.`
    : `${name} allows ${counted(limit, 'turn')}${outlook}.`;
  return {
    name,
    picture: palette instanceof Problem ? undefined : pictureOf(board, palette, 1),
    lines: [
      `${sizeOf(board)} par ${par ?? '…'}`,
      best === undefined ? (locked ? 'Signs' : '') : `best ${best}${stars}`,
    ],
    inProgress,
    note: palette instanceof Problem ? palette.message : note,
  };
}
