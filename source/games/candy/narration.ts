import {cardName, shortened} from './names.ts';
import type {Card} from './rules/cards.ts';
import {playerNames, type Setup, type Turn} from './rules/rules.ts';
import {squaresOf} from './rules/squares.ts';

/** What came of a card, in words that follow its name. */
type Ending = {readonly full: string; readonly brief: string};

function discardEnding(setup: Setup, {discard, from}: Turn): Ending {
  if (discard === 'behind') return {full: ', discarded: that square is behind.', brief: ', no going back'};
  if (discard === 'past-castle') return {full: ', discarded: it would overshoot the castle.', brief: ', too far'};
  const colour = shortened(squaresOf(setup.layout)[from].name, 8);
  return {full: `, discarded: only ${colour} gets unstuck.`, brief: ', still stuck'};
}

function moveEnding(setup: Setup, {from, landed, to, arrival}: Turn): Ending {
  const crossed = to !== landed;
  if (arrival === 'castle') {
    return {full: ` and ${crossed ? 'took the shortcut to' : 'reached'} the castle to win!`, brief: ', castle!'};
  }
  const back = to < (crossed ? landed : from) ? 'back ' : '';
  const way = crossed ? `shortcut ${back}to ${to}` : to === from ? `still on ${to}` : `${back || 'on '}to ${to}`;
  if (arrival === 'licorice') return {full: `, ${way}. Licorice: lose a turn!`, brief: ', licorice!'};
  if (arrival === 'stuck') {
    const colour = shortened(squaresOf(setup.layout)[to].name, 8);
    return {full: `, ${way}. Stuck until ${colour}!`, brief: `, stuck on ${to}`};
  }
  if (crossed) return {full: ` and took the shortcut from ${landed} ${back}to ${to}!`, brief: `, bridge to ${to}`};
  if (to === from) return {full: ` and stayed on square ${to}.`, brief: `, ${way}`};
  return {full: ` and ${back ? 'went back' : 'moved'} from ${from} to ${to}.`, brief: `, ${back}to ${to}`};
}

const endingOf = (setup: Setup, turn: Turn): Ending => (turn.discard ? discardEnding : moveEnding)(setup, turn);

/** Shortens the card's name if it must, so that the outcome always fits. */
const fitted = (length: number, opening: string, card: Card, ending: string): string =>
  opening + shortened(cardName(card), length - opening.length - ending.length) + ending;

/** A turn as a sentence of up to 76 characters. */
export function narrate(setup: Setup, turn: Turn): string {
  const name = playerNames(setup)[turn.player];
  if (!turn.card) return `${name} lost a turn in the licorice on square ${turn.from}.`;
  return fitted(76, `${name} drew `, turn.card, endingOf(setup, turn).full);
}

/** A turn in up to 38 characters. */
export function narrateBriefly(setup: Setup, turn: Turn): string {
  const name = playerNames(setup)[turn.player];
  if (!turn.card) return `${name}: turn lost to licorice`;
  return fitted(38, `${name}: `, turn.card, endingOf(setup, turn).brief);
}
