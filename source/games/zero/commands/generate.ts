import type {Host} from '../../../host/host.ts';
import {freshSeed} from '../../../io/seed.ts';
import {makeBoardFile} from '../files/board-file.ts';
import {generate} from '../rules/generate.ts';
import {type Difficulty, makeCode} from '../rules/recipe.ts';

type Options = {
  readonly size: number;
  readonly difficulty: Difficulty;
  readonly seed?: number;
  readonly json?: boolean;
};

export function generateBoard(host: Host, {size, difficulty, seed = freshSeed(), json}: Options): void {
  const recipe = {size, difficulty, seed};
  const {board, par} = generate(recipe);
  const code = makeCode(recipe);
  if (json) {
    host.output.printJson({...recipe, code, cells: board, par});
    return;
  }
  host.output.stream.write(makeBoardFile({board}));
  host.output.errors.write(`Seed ${seed}, par ${par}, code ${code}\n`);
}
