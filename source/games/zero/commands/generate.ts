import {printJson} from '../../../host/output.ts';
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

export function generateBoard({size, difficulty, seed = freshSeed(), json}: Options): void {
  const recipe = {size, difficulty, seed};
  const {board, par} = generate(recipe);
  const code = makeCode(recipe);
  if (json) {
    printJson({...recipe, code, cells: board, par});
    return;
  }
  process.stdout.write(makeBoardFile({board}));
  process.stderr.write(`Seed ${seed}, par ${par}, code ${code}\n`);
}
