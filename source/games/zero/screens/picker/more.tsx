import type {ReactNode} from 'react';
import {Form} from '../../../../ui/form.tsx';
import {useNavigation} from '../../../../ui/navigation.tsx';
import {chapters} from '../../levels/levels.ts';
import {gameTitle} from '../../wording.ts';
import {ChapterLesson} from '../play/play.tsx';
import {useOpenBoard} from './use-open-board.ts';

/** What does not need a card of its own in the picker. */
export function More(): ReactNode {
  const {open} = useNavigation();
  const askForBoard = useOpenBoard();
  return (
    <Form
      title={gameTitle}
      subtitle="more"
      fields={[
        {label: 'Open', note: "Your own CSV file, or the code of a friend's board.", run: () => askForBoard()},
        {label: 'Lesson', note: 'Learn to play in a minute.', run: () => open(<ChapterLesson chapter={chapters[0]} />)},
      ]}
    />
  );
}
