import type {Host} from '../../../host/host.ts';
import {freshSeed} from '../../../io/seed.ts';
import {makeBoardFile} from '../files/board-file.ts';
import {asPairs} from '../rules/board.ts';
import {generate} from '../rules/generate.ts';
import {type Difficulty, makeCode} from '../rules/recipe.ts';

type Options = {
  readonly size: number;
  readonly difficulty: Difficulty;
  readonly signs?: boolean;
  readonly seed?: number;
  readonly json?: boolean;
};

export function generateBoard(host: Host, {size, difficulty, signs, seed = freshSeed(), json}: Options): void {
  const recipe = {size, difficulty, seed, signs};
  const {board, locked, par} = generate(recipe);
  const code = makeCode(recipe);
  if (json) {
    host.output.printJson({...recipe, code, cells: board, locked: asPairs(locked), par});
    return;
  }
  host.output.stream.write(makeBoardFile({board, locked}));
  host.output.errors.write(`Seed ${seed}, par ${par}, code ${code}\n`);
}
