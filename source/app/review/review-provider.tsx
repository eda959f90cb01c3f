import type {ReactNode} from 'react';
import type {AnyGame} from '../../host/game-definition.ts';
import type {Host} from '../../host/host.ts';
import {ReviewContext} from '../../ui/use-review-key.ts';
import type {ReviewedGame} from './reviewed-game.ts';

/** The review's code is loaded only when it is wanted. */
export async function reviewScreen(reviewed: ReviewedGame): Promise<ReactNode> {
  const [{Review}, screens] = await Promise.all([import('./review.tsx'), reviewed.definition.screens()]);
  return <Review reviewed={reviewed} screens={screens} />;
}

type Props = {readonly host: Host; readonly games: readonly AnyGame[]; readonly children: ReactNode};

/** Lets a game's own screens open the review. */
export const ReviewProvider = ({host, games, children}: Props): ReactNode => (
  <ReviewContext
    value={async ({rules, game}) => {
      const {definitionOf, prepareReview} = await import('./reviewed-game.ts');
      return reviewScreen(await prepareReview(host, definitionOf(games, rules.name), game));
    }}
  >
    {children}
  </ReviewContext>
);
