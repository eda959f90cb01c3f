import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {range} from '../../../../engine/lists.ts';
import {Observable} from '../../../../engine/observable.ts';
import {Problem} from '../../../../engine/problem.ts';
import {Random} from '../../../../engine/random.ts';
import type {Size} from '../../../../graphics/grid.ts';
import {choice, Form, useDraft} from '../../../../ui/form.tsx';
import {useObservable} from '../../../../ui/use-store.ts';
import {generatePuzzle} from '../../files/puzzles.ts';
import {largestValue} from '../../rules/board.ts';
import {type Palette, pictureOf} from '../../rules/palette.ts';
import {type Difficulty, difficulties} from '../../rules/recipe.ts';
import type {Setup} from '../../rules/rules.ts';
import {gameTitle} from '../../wording.ts';
import {usePalette, useRun, useStartPuzzle} from '../hooks.ts';
import {ImagePreview} from '../image-preview.tsx';

const help = [
  'Every board made here can be won. Its code is in the title of the game:',
  'a friend who runs `parlour zero CODE` gets the same board.',
];

/** A made-up image of the chosen size, not the board that will be dealt. */
function SampleImage({size, palette, room}: {size: number; palette: Palette; room: Size}): ReactNode {
  const pictures = useMemo(() => {
    const random = Random.seeded(size);
    const values = range(size).map(() => range(size).map(() => random.below(2 * largestValue + 1) - largestValue));
    return [pictureOf(values, palette, 1)];
  }, [size, palette]);
  // Always the same height, so that the fields below stay still.
  const height = Math.min(room.height, 12);
  return (
    <Box height={height} alignItems="flex-end">
      <ImagePreview pictures={pictures} width={room.width} height={height} />
    </Box>
  );
}

export function Endless({onStart}: {onStart(setup: Setup): void}): ReactNode {
  const [run, palette] = [useRun(), usePalette()];
  const startPuzzle = useStartPuzzle(onStart);
  const [challenge, setChallenge] = useObservable(run.challenge);
  const [recipe] = useState(
    () => new Observable<{size: number; difficulty: Difficulty}>({size: 5, difficulty: 'normal'}),
  );
  const {values, choiceOf} = useDraft(recipe);
  const start = (): void => startPuzzle(() => generatePuzzle({...values, seed: run.takeSeed()}));
  return (
    <Form
      title={gameTitle}
      subtitle="endless boards"
      help={help}
      picture={room =>
        !(palette instanceof Problem) && <SampleImage size={values.size} palette={palette} room={room} />
      }
      fields={[
        {label: 'Start', note: 'A new board that can always be won, with a code to share.', run: start},
        {
          label: 'Size',
          note: 'From 3×3 to 9×9.',
          spaceAbove: true,
          ...choiceOf('size', [3, 4, 5, 6, 7, 8, 9], size => `${size}×${size}`),
        },
        {label: 'Difficulty', note: 'A harder board takes more turns to win.', ...choiceOf('difficulty', difficulties)},
        {
          label: 'Challenge',
          note: 'Allows only a little more than par.',
          ...choice([false, true], challenge, setChallenge),
        },
      ]}
    />
  );
}
