import {type Dialog, goodbye, historyCommands, keptNote, travelNotes} from '../../engine/dialog.ts';
import {range, sum} from '../../engine/lists.ts';
import {quoted} from '../../engine/words.ts';
import type {Store} from '../../storage/store.ts';
import {nameOf, rulesInBrief} from './rules/game-rules.ts';
import {type Direction, directions, largestTile, type State} from './rules/rules.ts';
import {advise, bestScore, celebration, gameOverNote, nextMatch, type Twenty48Session} from './session.ts';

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

function move(dialog: Dialog, match: Twenty48Session, direction: Direction): void {
  const before = match.state;
  const news = match.perform({move: direction}) ?? celebration(before, match);
  if (news) dialog.say(news);
}

async function obey(dialog: Dialog, match: Twenty48Session, answer: string): Promise<void> {
  const [direction, command] = [movesByAnswer.get(answer), historyCommands.get(answer)];
  if (direction) move(dialog, match, direction);
  else if (command) dialog.say(match.perform(command) ?? travelNotes[command]);
  else if (answer === 't' || answer === 'hint')
    dialog.say(match.over ? gameOverNote : `Hint: move ${await advise(match)}.`);
  else if (answer === 'a' || answer === 'auto') {
    for (const _ of range(autoplayMoves)) {
      const advice = await advise(match);
      if (advice) move(dialog, match, advice);
    }
  } else dialog.say(...(answer === '?' ? [] : [`${quoted(answer)} is not a move.`]), ...commandsInBrief);
}

export async function twenty48Dialog(dialog: Dialog, store: Store, first: Twenty48Session): Promise<void> {
  const introduce = ({setup}: Twenty48Session): void =>
    dialog.say('', `Board ${nameOf(setup).replace('×', ' by ')}. Seed ${setup.seed}.`);
  dialog.say('Welcome to 2048!', ...rulesInBrief, ...commandsInBrief);
  introduce(first);
  for (let match = first; ; ) {
    match.finish();
    const {state, over} = match;
    dialog.say(
      '',
      ...boardAsText(state),
      `Score: ${state.score}`,
      `Best: ${bestScore(store, match)}`,
      `Sum: ${sum(state.tiles)}`,
    );
    const question = over ? `${gameOverNote} (n for a new game, z to undo, q to leave)` : 'Move?';
    const answer = (await dialog.ask(question))?.toLowerCase();
    if (answer === undefined || answer === 'q' || answer === 'quit') {
      dialog.say(...(over ? [] : [keptNote('2048')]), goodbye);
      return;
    }
    if (answer === 'n' || answer === 'new') {
      match = nextMatch(store, match);
      introduce(match);
    } else await obey(dialog, match, answer);
  }
}
