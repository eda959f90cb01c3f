import type {RaceMode} from '../../host/race-mode.ts';
import {loadLayout} from './load-layout.ts';
import {editions} from './rules/layout.ts';
import type {Move, Setup, State} from './rules/rules.ts';
import {castleOf} from './rules/squares.ts';

export const candyRace: RaceMode<Setup, State, Move> = {
  options: [
    {name: 'layout', label: 'Board', note: 'Each edition has its own path.', choices: editions, default: editions[0]},
  ],
  prepare(_, options) {
    const layout = loadLayout(String(options.layout));
    const castle = castleOf(layout);
    return {
      description: `One game on the ${layout.name} board. Each of you draws your own cards.`,
      goal: 'Be the first to reach the castle.',
      deal: (names, seed) => ({
        layout,
        forwardOnly: false,
        endExact: false,
        humans: names.length,
        computers: 0,
        names,
        seed,
      }),
      standing: ({squares, winner}, seat) => ({
        reachedGoal: winner === seat,
        cost: 0,
        score: squares[seat],
        share: squares[seat] / castle,
        brief: String(squares[seat]),
        text: `square ${squares[seat]} of ${castle}`,
      }),
      turns: {seatToPlay: ({player}) => player, defaultMove: 'draw'},
    };
  },
};
