import {useEffect, useState} from 'react';
import {range} from '../../../engine/lists.ts';
import {useTheme} from '../../../ui/context.ts';
import {useSessionChange} from '../../../ui/use-session.ts';
import {useSetting} from '../../../ui/use-store.ts';
import {turnsBetween} from '../rules/game-rules.ts';
import {type Place, routeOf} from '../rules/movement.ts';
import type {State, Turn} from '../rules/rules.ts';
import {candySettings, type Speed} from '../settings.ts';
import type {CandySession} from '../setup.ts';

/** In milliseconds: to look at the card, for one square, for the longest walk, and before the next player. */
const pace = {card: 500, square: 90, walk: 1600, rest: 350};
const slowness: Record<Speed, number> = {slow: 2, normal: 1, fast: 0.45};
/** A walk that would need shorter frames than this leaves out squares instead. */
const shortestFrame = 30;

/** One still picture of a round. */
export type Frame = {
  /** The turn whose card is face up. */
  readonly turn: Turn;
  /** By seat. */
  readonly places: readonly Place[];
  /** The square that the pawn has yet to reach. */
  readonly target?: number;
  readonly milliseconds: number;
};

/** Each turn shows its card and lights its square, and then its pawn walks there. */
function framesOf(before: State, turns: readonly Turn[], speed: Speed): Frame[] {
  let places: readonly Place[] = before.squares;
  return turns.flatMap(turn => {
    const frameAt = (place: Place, milliseconds: number): Frame => {
      places = places.with(turn.player, place);
      const target = typeof place === 'object' ? turn.to : place === turn.landed ? undefined : turn.landed;
      return {turn, places, target, milliseconds};
    };
    const way = routeOf(turn).slice(0, -1);
    const walk = slowness[speed] * Math.min(pace.walk, pace.square * way.length);
    const steps = Math.min(way.length, Math.floor(walk / shortestFrame));
    return [
      frameAt(turn.from, slowness[speed] * pace.card),
      ...range(steps).map(step => frameAt(way[Math.floor((step * way.length) / steps)], walk / steps)),
      {...frameAt(turn.to, slowness[speed] * pace.rest), target: undefined},
    ];
  });
}

export type RoundPlayback = {
  /** Undefined when the pawns are at rest. */
  readonly frame: Frame | undefined;
  /** The state from which the round on show began. */
  readonly before: State | undefined;
  skip(): void;
};

type Round = {readonly before: State; readonly frames: readonly Frame[]; readonly index: number};

/**
 * Shows each move of a session step by step, whoever made it. Unlike `useAnimation`, it renders only when a pawn
 * moves, so a server can show many games at once.
 */
export function usePlayback(session: CandySession): RoundPlayback {
  const {animation} = useTheme();
  const [speed] = useSetting(candySettings.speed);
  const [round, setRound] = useState<Round>();
  useSessionChange(session, (action, before) => {
    if (action === 'assist') return;
    const isShown = animation && typeof action === 'object';
    setRound(
      isShown ? {before, frames: framesOf(before, turnsBetween(before, session.state), speed), index: 0} : undefined,
    );
  });
  useEffect(() => {
    if (!round) return undefined;
    const next = round.index + 1 < round.frames.length ? {...round, index: round.index + 1} : undefined;
    const advance = (): void => setRound(current => (current === round ? next : current));
    const timer = setTimeout(advance, round.frames[round.index].milliseconds);
    return () => clearTimeout(timer);
  }, [round]);
  return {frame: round?.frames[round.index], before: round?.before, skip: () => setRound(undefined)};
}
