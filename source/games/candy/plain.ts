import type {Dialog} from '../../engine/dialog.ts';
import {quoted} from '../../engine/words.ts';
import type {PlainMode} from '../../host/game-definition.ts';
import type {Host} from '../../host/host.ts';
import {winChances} from './odds/win-chances.ts';
import {rulesInBrief} from './rules/game-rules.ts';
import {describeGame} from './rules/movement.ts';
import {playerNames} from './rules/players.ts';
import type {Move, Setup, State} from './rules/rules.ts';
import {castleOf} from './rules/squares.ts';
import {draw, firstSetup, nextSetup} from './setup.ts';
import {narrate, outcomeOf, percent, whoseTurn} from './wording.ts';

const commandsInBrief = 'Enter draws a card; z undoes, y redoes, r restarts, n starts anew, q leaves.';

function standings({setup, squares}: State, chances: readonly number[]): string[] {
  return playerNames(setup).map(
    (name, seat) =>
      `  ${name}: square ${squares[seat]} of ${castleOf(setup.layout)}, ${percent(chances[seat], 0)} to win`,
  );
}

export function plainMode(host: Host, dialog: Dialog): PlainMode<Setup, State, Move> {
  let odds: {setup: Setup; chancesIn(state: State): number[]} | undefined;
  return {
    welcome: ['Welcome to Candy Land!', ...rulesInBrief, commandsInBrief, ''],
    nextSetup: previous => (previous ? nextSetup(previous) : firstSetup(host)),
    introduce({setup}) {
      dialog.say(`${describeGame(setup.layout, setup)}. Seed ${setup.seed}.`);
    },
    async playTurn(session, ask) {
      const {setup, state} = session;
      if (odds?.setup !== setup) odds = {setup, chancesIn: winChances(setup)};
      if (setup.humans > 0) dialog.say('', ...standings(state, odds.chancesIn(state)));
      const answer = setup.humans > 0 ? await ask(`${whoseTurn(state)}: press Enter to draw.`) : '';
      if (answer === undefined) return;
      if (['', 'd', 'draw'].includes(answer)) dialog.say(...draw(session).map(turn => narrate(setup, turn)));
      else dialog.say(`${answer === '?' ? '' : `${quoted(answer)} does nothing. `}${commandsInBrief}`);
    },
    showResult: ({state}) => dialog.say('', outcomeOf(state)),
  };
}
