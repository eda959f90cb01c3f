import type {ReactNode} from 'react';
import {type Field, Form} from '../../../../ui/form.tsx';
import {useNavigation} from '../../../../ui/navigation.tsx';
import {useTask} from '../../../../ui/use-task.tsx';
import {chapters} from '../../levels/levels.ts';
import {gameTitle} from '../../wording.ts';
import {Editor} from '../editor/editor.tsx';
import {usePlayerGames} from '../hooks.ts';
import {ChapterLesson} from '../play/play.tsx';
import {PrintForm} from '../print-form.tsx';
import {useOpenBoard} from './use-open-board.ts';

/** What does not need a card of its own in the picker. */
export function More(): ReactNode {
  const {open} = useNavigation();
  const askForBoard = useOpenBoard();
  const [games, runTask] = [usePlayerGames(), useTask()];
  const fileFields: Field[] = [
    {
      label: 'Editor',
      note: 'Make a board of your own, or change the colours.',
      run: () =>
        runTask(
          () => games.palette,
          palette => open(<Editor palette={palette} />),
        ),
    },
    {label: 'Puzzle sheets', note: 'Puzzles and their answers as a PDF, to print.', run: () => open(<PrintForm />)},
  ];
  const openGallery = (): void =>
    runTask(
      () => import('../gallery/gallery.tsx'),
      ({Gallery}) => open(<Gallery />),
    );
  return (
    <Form
      title={gameTitle}
      subtitle="more"
      fields={[
        {
          label: 'Open',
          note: `${!games.host.files ? 'The' : 'Your own CSV file, or the'} code of a friend's board.`,
          run: () => askForBoard(),
        },
        {label: 'Lesson', note: 'Learn to play in a minute.', run: () => open(<ChapterLesson chapter={chapters[0]} />)},
        {label: 'Gallery', note: 'The pictures of your finished games.', run: openGallery},
        ...(!games.host.files ? [] : fileFields),
      ]}
    />
  );
}
