import {createContext, type ReactNode, useContext} from 'react';
import type {Game, GameRules} from '../engine/game.ts';
import type {Binding} from './bindings.ts';
import {useNavigation} from './navigation.tsx';
import {useTask} from './use-task.tsx';

type Reviewable = {
  readonly rules: Pick<GameRules<never, never, never>, 'name'>;
  readonly game: Game<unknown, unknown, unknown>;
};

/** Makes the Review screen for a session's game. The app provides it, because a game cannot import the app. */
export const ReviewContext = createContext<((session: Reviewable) => Promise<ReactNode>) | undefined>(undefined);

/** The key that opens the review, for a screen that shows a result. */
export function useReviewKey(session: Reviewable): Binding {
  const reviewScreen = useContext(ReviewContext);
  const {open} = useNavigation();
  const runTask = useTask();
  return {
    keys: ['v'],
    label: 'review',
    help: 'review the game, move by move',
    solo: true,
    run: () => reviewScreen && runTask(() => reviewScreen(session), open),
  };
}
