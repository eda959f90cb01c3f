import type {Dialog} from '../../engine/dialog.ts';
import {range, sum} from '../../engine/lists.ts';
import {quoted} from '../../engine/words.ts';
import type {PlainMode} from '../../host/game-definition.ts';
import type {Host} from '../../host/host.ts';
import {nameOf, rulesInBrief} from './rules/game-rules.ts';
import {type Direction, directions, largestTile, type Setup, type State} from './rules/rules.ts';
import {advise, bestScore, celebration, firstSetup, gameOverNote, nextSetup, type Twenty48Session} from './session.ts';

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

function boardAsText({size, tiles}: State): string[] {
  const width = Math.max(5, String(largestTile(tiles)).length + 1);
  const cells = tiles.map(value => String(value || '.').padStart(width));
  return range(size).map(row => cells.slice(row * size, (row + 1) * size).join(''));
}

function move(dialog: Dialog, session: Twenty48Session, direction: Direction): void {
  const before = session.state;
  const news = session.perform({move: direction}) ?? celebration(before, session);
  if (news) dialog.say(news);
}

async function obey(dialog: Dialog, session: Twenty48Session, answer: string): Promise<void> {
  const direction = movesByAnswer.get(answer);
  if (direction) move(dialog, session, direction);
  else if (answer === 't' || answer === 'hint')
    dialog.say(session.over ? gameOverNote : `Hint: move ${await advise(session)}.`);
  else if (answer === 'a' || answer === 'auto') {
    for (const _ of range(autoplayMoves)) {
      const advice = await advise(session);
      if (advice) move(dialog, session, advice);
    }
  } else dialog.say(...(answer === '?' ? [] : [`${quoted(answer)} is not a move.`]), ...commandsInBrief);
}

export const plainMode = (host: Host, dialog: Dialog): PlainMode<Setup, State, Direction> => ({
  welcome: ['Welcome to 2048!', ...rulesInBrief, ...commandsInBrief],
  nextSetup: previous => (previous ? nextSetup(previous) : firstSetup(host)),
  introduce: ({setup}) => dialog.say('', `Board ${nameOf(setup).replace('×', ' by ')}. Seed ${setup.seed}.`),
  async playTurn(session, ask) {
    const {state, over} = session;
    const best = bestScore(host.store, session);
    dialog.say('', ...boardAsText(state), `Score: ${state.score}`, `Best: ${best}`, `Sum: ${sum(state.tiles)}`);
    const answer = await ask(over ? `${gameOverNote} (n for a new game, z to undo, q to leave)` : 'Move?');
    if (answer !== undefined) await obey(dialog, session, answer);
  },
});
