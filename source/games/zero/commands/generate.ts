import {existsSync, readFileSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {Problem, UsageProblem} from '../../../engine/problem.ts';
import {counted} from '../../../engine/words.ts';
import type {Host} from '../../../host/host.ts';
import {writeAtomically} from '../../../io/atomic-write.ts';
import {tryTo} from '../../../io/failure.ts';
import {isStandardOutput} from '../../../io/output-file.ts';
import {freshSeed} from '../../../io/seed.ts';
import {makeBoardFile} from '../files/board-file.ts';
import {type Generated, generate} from '../generator/generate.ts';
import {answerAll, recipesFrom} from '../print/puzzle-set.ts';
import {asPairs} from '../rules/board.ts';
import {makeCode, type Recipe} from '../rules/recipe.ts';

type Options = Omit<Recipe, 'seed'> & {
  readonly seed?: number;
  readonly count: number;
  readonly out?: string;
  readonly force?: boolean;
  readonly json?: boolean;
};

const asJson = (recipe: Recipe, {board, locked, par}: Generated): object => ({
  ...recipe,
  code: makeCode(recipe),
  cells: board,
  locked: asPairs(locked),
  par,
});

/** One board is made sooner here than in a worker. */
async function generateAll(host: Host, recipes: readonly Recipe[]): Promise<Generated[]> {
  if (recipes.length === 1) return recipes.map(generate);
  const answers = await answerAll(recipes, done => host.output.showProgress(`Board ${done} of ${recipes.length}`));
  host.output.showProgress('');
  return answers.map(({board, locked, moves}) => ({board, locked, par: moves.length}));
}

function holdsOtherText(path: string, text: string): boolean {
  let isSame = false;
  tryTo(() => {
    isSame = statSync(path).isFile() && readFileSync(path, 'utf8') === text;
  });
  return existsSync(path) && !isSame;
}

/** Returns the files' paths. It checks them all before it writes any, so that a refusal leaves the folder as it was. */
function writeSet(host: Host, folder: string, boards: readonly Generated[], force: boolean): string[] {
  const files = boards.map((board, index) => ({
    path: join(folder, `board${index + 1}.csv`),
    text: makeBoardFile(board),
  }));
  const taken = force ? undefined : files.find(({path, text}) => holdsOtherText(path, text));
  if (taken) throw new Problem(`${taken.path} already exists. Choose another folder, or add --force to replace it.`);
  for (const {path, text} of files) if (writeAtomically(path, text)) host.output.printError(`Replaced ${path}`);
  return files.map(({path}) => path);
}

export async function generateBoards(host: Host, options: Options): Promise<void> {
  const {size, difficulty, signs, seed = freshSeed(), count, force = false, json} = options;
  const out = isStandardOutput(options.out) ? undefined : options.out;
  if (count > 1 && out === undefined && !json) throw new UsageProblem('With --count, give --out DIR or --json.');
  if (/\.csv$/i.test(out ?? '')) {
    throw new UsageProblem('--out names a folder. For one file, use: parlour zero generate > my-board.csv');
  }
  const recipes = recipesFrom({size, difficulty, seed, signs}, count);
  const boards = await generateAll(host, recipes);
  const paths = out === undefined ? undefined : writeSet(host, out, boards, force);
  if (json) {
    for (const [index, board] of boards.entries())
      host.output.printJson({...asJson(recipes[index], board), file: paths?.[index]});
  } else if (paths) {
    host.output.print(
      ...paths.map((path, index) => `${path}: par ${boards[index].par}, code ${makeCode(recipes[index])}`),
      `Wrote ${counted(count, 'board')}, seed ${seed}. To play the first: parlour zero 1 --boards ${out}`,
    );
  } else {
    host.output.stream.write(makeBoardFile(boards[0]));
    host.output.errors.write(`Seed ${seed}, par ${boards[0].par}, code ${makeCode(recipes[0])}\n`);
  }
}
