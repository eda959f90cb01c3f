import {createContext, type ReactNode, useContext} from 'react';
import type {Game, GameRules} from '../engine/game.ts';
import {noteReviewed} from '../engine/review.ts';
import type {Session} from '../engine/session.ts';
import type {Binding} from './bindings.ts';
import {useMessages} from './messages.tsx';
import {useNavigation} from './navigation.tsx';
import {useTask} from './use-task.tsx';

type Reviewable = {
  readonly rules: Pick<GameRules<never, never, never>, 'name'>;
  readonly game: Game<unknown, unknown, unknown>;
};

/** Makes the Review screen for a session's game. The app provides it, because a game cannot import the app. */
export const ReviewContext = createContext<((session: Reviewable) => Promise<ReactNode>) | undefined>(undefined);

/** The key that opens the review. A game that is not over becomes assisted, after a yes. */
export function useReviewKey<Setup, State, Move>(session: Session<Setup, State, Move>): Binding {
  const reviewScreen = useContext(ReviewContext);
  const {open} = useNavigation();
  const {say, confirm} = useMessages();
  const runTask = useTask();
  const review = (): void => {
    noteReviewed(session);
    if (reviewScreen) runTask(() => reviewScreen(session), open);
  };
  return {
    keys: ['v'],
    label: session.over ? 'review' : undefined,
    help: session.over ? 'review the game' : 'review the game so far',
    run() {
      if (session.over || session.race) review();
      else if (session.game.history.length === 0) say('There is no move to review yet.', 'muted');
      else if (session.game.assisted) review();
      else confirm('Review it now? This game will then set no best.', review);
    },
  };
}
