import {choiceFor, type Field, FormScreen} from '../../../app/form.tsx';
import type {Shell} from '../../../app/shell.ts';
import {range} from '../../../engine/lists.ts';
import {orProblem, Problem} from '../../../engine/problem.ts';
import {Random} from '../../../engine/random.ts';
import {Grid, type Size} from '../../../graphics/grid.ts';
import {generatePuzzle} from '../files/puzzles.ts';
import {drawPreviews} from '../previews.ts';
import {largestValue} from '../rules/board.ts';
import {pictureOf} from '../rules/palette.ts';
import {type Difficulty, difficulties} from '../rules/recipe.ts';
import type {ZeroRun} from '../run.ts';
import {gameTitle} from '../wording.ts';
import {startGame} from './start.ts';

export class EndlessScreen extends FormScreen {
  readonly title = gameTitle;
  readonly subtitle = 'endless boards';
  readonly help = [
    'Every board made here can be won. Its code is in the title of the game:',
    'a friend who runs `parlour zero CODE` gets the same board.',
  ];
  private readonly draft: {size: number; difficulty: Difficulty} = {size: 5, difficulty: 'normal'};

  constructor(
    private readonly shell: Shell,
    private readonly run: ZeroRun,
  ) {
    super();
  }

  /** A made-up image of the chosen size, not the board that will be dealt. */
  protected override picture(room: Size): Grid | undefined {
    const {size} = this.draft;
    const palette = orProblem(() => this.run.palette);
    if (palette instanceof Problem) return undefined;
    const random = Random.seeded(size);
    const values = range(size).map(() => range(size).map(() => random.below(2 * largestValue + 1) - largestValue));
    // Always the same height, so that the fields below stay still.
    const grid = new Grid(room.width, Math.min(room.height, 12));
    const image = drawPreviews([pictureOf(values, palette, 1)], grid, this.shell.theme);
    grid.drawGrid(Math.floor((grid.width - image.width) / 2), grid.height - image.height, image);
    return grid;
  }

  protected fields(): Field[] {
    const {shell, run, draft} = this;
    const start = (): void => startGame(shell, run, () => generatePuzzle({...draft, seed: run.takeSeed()}));
    return [
      {label: 'Start', note: 'A new board that can always be won, with a code to share.', run: start},
      {
        label: 'Size',
        note: 'From 3×3 to 9×9.',
        spaceAbove: true,
        ...choiceFor(draft, 'size', [3, 4, 5, 6, 7, 8, 9], size => `${size}×${size}`),
      },
      {
        label: 'Difficulty',
        note: 'A harder board takes more turns to win.',
        ...choiceFor(draft, 'difficulty', difficulties),
      },
      {
        label: 'Challenge',
        note: 'Allows only a little more than par.',
        ...choiceFor(run, 'challenge', [false, true]),
      },
    ];
  }
}
