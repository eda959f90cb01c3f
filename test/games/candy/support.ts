import fc from 'fast-check';
import {loadLayout} from '../../../source/games/candy/files/load-layout.ts';
import {deckOf} from '../../../source/games/candy/rules/cards.ts';
import {checkFinishable} from '../../../source/games/candy/rules/finishable.ts';
import {checkLayout} from '../../../source/games/candy/rules/parse-layout.ts';
import {candyRules} from '../../../source/games/candy/rules/rules.ts';
import {standardColours} from '../../../source/games/candy/rules/squares.ts';
import {cardName} from '../../../source/games/candy/wording.ts';
import {makeTheme} from '../../../source/graphics/theme.ts';

export const themeOf = (changes = {}) =>
  makeTheme({depth: 'true', unicode: true, lightBackground: false, marks: false, animation: true, ...changes});

export const standard = {forwardOnly: false, endExact: false};
export const current = loadLayout('current');

export const setupOf = (changes = {}) => ({...standard, layout: current, humans: 1, computers: 1, seed: 1, ...changes});

export const simulationOf = (changes = {}) => ({
  ...standard,
  layout: current,
  games: 1000,
  players: 1,
  withReplacement: false,
  seed: 1,
  ...changes,
});

export const cardNamed = (layout, name) => deckOf(layout).find(card => cardName(card) === name);

export const draw = state => candyRules.play(state, 'draw').state;

/** A game with pawns on these squares, and these cards on top of the deck. */
export function gameWith(squares, cardNames, changes = {}) {
  const state = candyRules.start(setupOf(changes));
  const deck = [...state.deck, ...cardNames.map(name => cardNamed(state.setup.layout, name)).reverse()];
  return {...state, squares, deck, cardsLeft: deck.length};
}

/** Every state of a game, from the start to its end or to a number of turns. */
export function playOut(setup, mostTurns = Number.POSITIVE_INFINITY) {
  const states = [candyRules.start(setup)];
  while (!candyRules.isOver(states.at(-1)) && states.length <= mostTurns) states.push(draw(states.at(-1)));
  return states;
}

export const pathOf = length => Array.from({length}, (_, index) => standardColours[index % 6]);

export const layoutOf = (changes = {}) =>
  checkLayout({squares: pathOf(12), deck: {singles: {red: 1, blue: 1, green: 1}}, ...changes});

/** Four red cards in a row would win, but a shuffled deck deals two at most before the picture sends the pawn back. */
export const treadmill = layoutOf({squares: ['mint', 'red', 'red', 'red', 'red'], deck: {singles: {red: 1}}});

function isFinishable(setup) {
  try {
    checkFinishable(setup.layout, setup);
    return true;
  } catch {
    return false;
  }
}

const anyLayout = fc.integer({min: 12, max: 150}).chain(length =>
  fc.uniqueArray(fc.integer({min: 1, max: length - 1}), {minLength: 8, maxLength: 8}).map(places => {
    const [picture, rainbow, from, to, otherFrom, otherTo, licorice, stuck] = places;
    return layoutOf({
      squares: pathOf(length)
        .with(picture - 1, 'a-picture-with-a-very-long-name-indeed')
        .with(rainbow - 1, 'rainbow'),
      shortcuts: [
        {from, to},
        {from: otherFrom, to: otherTo % 2 ? otherTo : licorice},
      ],
      loseTurn: [licorice],
      stuck: [stuck],
      deck: {singles: Object.fromEntries(standardColours.map(colour => [colour, 2])), doubles: {orange: 2, purple: 1}},
    });
  }),
);

/** Games on made-up boards, with shortcuts that run either way. */
export const anySetup = fc
  .record({
    layout: anyLayout,
    forwardOnly: fc.boolean(),
    endExact: fc.boolean(),
    humans: fc.integer({min: 0, max: 2}),
    computers: fc.constant(2),
    seed: fc.nat(),
  })
  .filter(isFinishable);
