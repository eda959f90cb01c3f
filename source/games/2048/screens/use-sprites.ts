import {useAnimation} from '../../../ui/use-animation.ts';
import {useSession, useSessionChange} from '../../../ui/use-session.ts';
import {type PlayedMove, type Sprite, slidingShare, spritesAtRest, spritesDuring} from '../art/sprites.ts';
import {hasWon} from '../rules/game-rules.ts';
import {winningTile} from '../rules/rules.ts';
import type {Twenty48Session} from '../setup.ts';

const slideMilliseconds = 150;
const pulse = {milliseconds: 1200, count: 4};

/** The tiles as they are to be drawn now: sliding after a move, pulsing after a win, and otherwise at rest. */
export function useSprites(session: Twenty48Session, autoplayMovesASecond: number): Sprite[] {
  const {subject, progress, start, stop} = useAnimation<PlayedMove | 'win'>();
  useSessionChange(session, (action, before) => {
    const isTooFastToShow = autoplayMovesASecond * slideMilliseconds > 2000;
    if (typeof action === 'string') stop();
    else if (!hasWon(before) && hasWon(session.state)) start('win', pulse.milliseconds);
    else if (isTooFastToShow) stop();
    else start({before, direction: action.move}, slideMilliseconds, slidingShare);
  });

  const {state} = useSession(session);
  if (!subject) return spritesAtRest(state);
  if (subject !== 'win') return spritesDuring(subject, state, progress);
  const isGrown = Math.floor(2 * pulse.count * progress) % 2 === 0;
  return spritesAtRest(state, cell => (isGrown && state.tiles[cell] === winningTile ? 1 : 0));
}
