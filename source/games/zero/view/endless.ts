import {Grid, type Size} from '../../../core/grid.ts';
import {range} from '../../../core/lists.ts';
import {orProblem, Problem} from '../../../core/problem.ts';
import {Random} from '../../../core/random.ts';
import {choiceFor, type Field, FormScreen} from '../../../shell/form.tsx';
import type {Shell} from '../../../shell/shell.ts';
import {largestValue} from '../board.ts';
import {pictureOf} from '../palette.ts';
import {drawPreviews} from '../previews.ts';
import {generatePuzzle} from '../puzzles.ts';
import {type Difficulty, difficulties} from '../recipe.ts';
import type {Sitting} from '../sitting.ts';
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
    private readonly sitting: Sitting,
  ) {
    super();
  }

  /** A made-up image of the chosen size, not the board that will be dealt. */
  protected override picture(room: Size): Grid | undefined {
    const {size} = this.draft;
    const palette = orProblem(() => this.sitting.palette);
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
    const {shell, sitting, draft} = this;
    const start = (): void => startGame(shell, sitting, () => generatePuzzle({...draft, seed: sitting.takeSeed()}));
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
        ...choiceFor(sitting, 'challenge', [false, true]),
      },
    ];
  }
}
