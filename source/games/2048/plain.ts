import {setTimeout as sleep} from 'node:timers/promises';
import type {Dialog} from '../../engine/dialog.ts';
import {sum} from '../../engine/lists.ts';
import {quoted} from '../../engine/words.ts';
import type {PlainMode} from '../../host/game-definition.ts';
import type {Host} from '../../host/host.ts';
import {describeHint, hintFor} from './review/hint.ts';
import {bestScoreIn, hasWon, nameOf} from './rules/game-rules.ts';
import {type Direction, directions, type Setup, type State, winningTile} from './rules/rules.ts';
import {firstSetup, nextSetup, type Twenty48Session} from './setup.ts';
import {boardAsText, gameOverNote, rulesInBrief} from './wording.ts';

const movesByAnswer = new Map<string, Direction>([
  ...directions.map(direction => [direction, direction] as const),
  ['h', 'left'],
  ['j', 'down'],
  ['k', 'up'],
  ['l', 'right'],
]);
const autoplayMoves = 100;
const commandsInBrief = [
  'Move with left, down, up or right, or with h, j, k or l in that order.',
  `z undoes, y redoes, r restarts, t gives a hint, a lets the computer make ${autoplayMoves} moves,`,
  'n starts a new game, and q leaves and keeps this one.',
];

function move(dialog: Dialog, session: Twenty48Session, direction: Direction): void {
  const hadWon = hasWon(session.state);
  const refusal = session.perform({move: direction});
  if (refusal) dialog.say(refusal);
  else if (!hadWon && hasWon(session.state)) {
    dialog.say(`You made ${winningTile}! ${session.over ? gameOverNote : 'Play on for a higher score.'}`);
  }
}

/** Makes the game an assisted one, or says why it cannot be. Returns whether it now is. */
function assist(dialog: Dialog, session: Twenty48Session): boolean {
  const refusal = session.over ? gameOverNote : session.perform('assist');
  if (refusal) dialog.say(refusal);
  return refusal === undefined;
}

async function giveHint(host: Host, dialog: Dialog, session: Twenty48Session): Promise<void> {
  const hint = assist(dialog, session) && (await hintFor(host, session.state));
  if (hint) dialog.say(describeHint(hint));
}

async function autoplay(host: Host, dialog: Dialog, session: Twenty48Session): Promise<void> {
  if (!assist(dialog, session)) return;
  const pause = 1000 / host.limits.autoplaySpeed;
  for (let made = 0; made < autoplayMoves && !host.signal.aborted; made++) {
    const [hint] = await Promise.all([hintFor(host, session.state), pause > 0 && sleep(pause)]);
    if (!hint) return;
    move(dialog, session, hint.move);
  }
}

async function playAnswer(host: Host, dialog: Dialog, session: Twenty48Session, answer: string): Promise<void> {
  const direction = movesByAnswer.get(answer);
  if (direction) move(dialog, session, direction);
  else if (answer === 't' || answer === 'hint') await giveHint(host, dialog, session);
  else if (answer === 'a' || answer === 'auto') await autoplay(host, dialog, session);
  else dialog.say(...(answer === '?' ? [] : [`${quoted(answer)} is not a move.`]), ...commandsInBrief);
}

export const plainMode = (host: Host, dialog: Dialog): PlainMode<Setup, State, Direction> => ({
  welcome: ['Welcome to 2048!', ...rulesInBrief, ...commandsInBrief],
  nextSetup: previous => (previous ? nextSetup(previous) : firstSetup(host)),
  introduce: ({setup}) => dialog.say('', `Board ${nameOf(setup).replace('×', ' by ')}. Seed ${setup.seed}.`),
  async playTurn(session, ask) {
    const {state, over} = session;
    const best = host.store.bests.get(bestScoreIn(state)) ?? 0;
    dialog.say('', ...boardAsText(state), `Score: ${state.score}`, `Best: ${best}`, `Sum: ${sum(state.tiles)}`);
    const answer = await ask(over ? `${gameOverNote} (n for a new game, z to undo, q to leave)` : 'Move?');
    if (answer !== undefined) await playAnswer(host, dialog, session, answer);
  },
});
