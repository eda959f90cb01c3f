import {sum} from '../../../engine/lists.ts';
import type {Host} from '../../../host/host.ts';
import {chapters, levels} from '../levels/levels.ts';
import {levelStars} from '../progress/levels-won.ts';

export function listLevels({store, output}: Host, {json}: {readonly json?: boolean}): void {
  const allStars = levelStars(store.results.all());
  for (const {number, title, levels} of chapters) {
    if (!json) output.print(`Chapter ${number}: ${title}`, '  Level  Board     Game     Size  Par  Turns  Stars');
    for (const {level, name, board, locked, par, turnLimit} of levels) {
      const [stars, size, signs] = [allStars[level - 1], board.length, Boolean(locked)];
      const right = (figure: number, width: number): string => String(figure).padStart(width);
      const figures = `${right(size, 4)}${right(par, 5)}${right(turnLimit, 7)}${right(stars, 7)}`;
      if (json) output.printJson({level, chapter: number, title, board: name, signs, size, par, turnLimit, stars});
      else output.print(`${right(level, 7)}  ${name.padEnd(10)}${(signs ? 'Signs' : 'classic').padEnd(9)}${figures}`);
    }
  }
  if (!json) output.print(`Stars: ${sum(allStars)} of ${3 * levels.length}. To play one: parlour zero --level N`);
}
