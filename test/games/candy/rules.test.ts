import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {range} from '../../../source/engine/lists.ts';
import {loadLayout} from '../../../source/games/candy/files/load-layout.ts';
import {deckOf} from '../../../source/games/candy/rules/cards.ts';
import {routeOf, stepFor} from '../../../source/games/candy/rules/movement.ts';
import {playerNames} from '../../../source/games/candy/rules/players.ts';
import {candyRules, isTurnLost, latestTurns} from '../../../source/games/candy/rules/rules.ts';
import {cardName} from '../../../source/games/candy/wording.ts';
import {
  anySetup,
  cardNamed,
  current,
  draw,
  gameWith,
  layoutOf,
  playOut,
  setupOf,
  standard,
  treadmill,
} from './support.ts';

const step = (from, card, variant = {}, layout = current) =>
  stepFor(layout, {...standard, ...variant}, from, cardNamed(layout, card));

describe('a card', () => {
  test.each([
    ['a single goes to the next square of its colour', 0, 'yellow', 3],
    ['a double goes to the second next', 0, 'double yellow', 9],
    ['a pawn leaves a square of the colour drawn', 1, 'red', 7],
    ['a picture goes forwards', 1, 'Gumdrop', 33],
    ['a picture goes backwards', 70, 'Gumdrop', 33],
    ['a move that ends on a shortcut crosses it', 0, 'blue', 36],
    ['a move that passes a shortcut does not', 0, 'double blue', 10],
    ['the rainbow is every colour', 82, 'red', 83],
    ['a card that would go past the castle wins', 82, 'double red', 83],
  ])('%s', (_, from, card, to) => expect(step(from, card).to).toBe(to));

  test('with forward only, a picture behind is discarded and one ahead is not', () => {
    expect(step(70, 'Gumdrop', {forwardOnly: true})).toMatchObject({to: 70, discard: 'behind'});
    expect(step(1, 'Gumdrop', {forwardOnly: true}).to).toBe(33);
  });

  test('with end exact, only double green or a single of another colour wins from the last orange', () => {
    const winners = [...new Set(deckOf(current))]
      .map(cardName)
      .filter(card => step(81, card, {endExact: true}).to === 83);
    expect(winners).toEqual(['red', 'purple', 'yellow', 'blue', 'orange', 'double green']);
  });

  test('a stuck pawn discards everything but its own colour', () => {
    const classic = loadLayout('classic');
    for (const card of ['red', 'double blue', 'Plumpy']) expect(step(48, card, {}, classic).discard).toBe('stuck');
    expect(step(48, 'yellow', {}, classic).to).toBe(54);
    expect(step(48, 'double yellow', {}, classic).to).toBe(60);
  });

  test('a shortcut can lead backwards, and a pawn crosses one in a turn', () => {
    const shortcuts = [
      {from: 7, to: 2},
      {from: 2, to: 7},
    ];
    expect(step(1, 'red', {}, layoutOf({shortcuts}))).toMatchObject({landed: 7, to: 2});
  });
});

describe('turns', () => {
  test('licorice costs its player one turn and no card, and costs the next player nothing', () => {
    const landed = draw(gameWith([26, 0], ['purple', 'red', 'red', 'yellow']));
    expect(isTurnLost(landed)).toBe(false);
    const waiting = draw(landed);
    expect(isTurnLost(waiting)).toBe(true);
    const lost = draw(waiting);
    expect(lost).toMatchObject({squares: [27, 1], cardsLeft: waiting.cardsLeft, player: 1});
    expect(draw(draw(lost)).squares).toEqual([28, 7]);
  });

  test('a card discarded on licorice costs no second turn', () => {
    expect(draw(gameWith([54, 0], ['Gumdrop'], {forwardOnly: true})).losesTurn).toEqual([false, false]);
  });

  test('the first to the castle wins, and nobody draws after that', () => {
    const won = draw(draw(gameWith([0, 82], ['red', 'red'])));
    expect(won.winner).toBe(1);
    expect(candyRules.play(won, 'draw')).toEqual({refusal: 'The game is over.'});
  });

  test('a deck that runs out is reshuffled whole', () => {
    const turns = latestTurns(playOut(setupOf({layout: treadmill, computers: 0}), 200).at(-1), 200);
    const decks = range(100).map(deck => `${turns[2 * deck].card.name} ${turns[2 * deck + 1].card.name}`);
    expect(new Set(decks)).toEqual(new Set(['red mint', 'mint red']));
  });

  test('a game that nobody can win is called off at 100,000 turns', () => {
    const end = playOut(setupOf({layout: treadmill, computers: 0})).at(-1);
    expect([end.lastTurn.number, end.winner]).toEqual([100_000, undefined]);
  });

  test('people sit first, and a lone one is You', () => {
    expect(playerNames({humans: 1, computers: 1})).toEqual(['You', 'Computer']);
    expect(playerNames({humans: 2, computers: 2})).toEqual(['Player 1', 'Player 2', 'Computer 1', 'Computer 2']);
  });
});

describe('on any board', () => {
  test('a seed replays the same game, and playing on leaves earlier states as they were', () => {
    fc.assert(
      fc.property(anySetup, setup => {
        const early = playOut(setup, 60).slice(0, 3);
        expect(early).toEqual(playOut(setup, 2));
      }),
    );
  });

  test('seats take turns in order, and only the player moves', () => {
    fc.assert(
      fc.property(anySetup, setup => {
        const states = playOut(setup, 60);
        states.slice(1).forEach(({lastTurn, squares}, turn) => {
          expect(lastTurn.player).toBe(turn % squares.length);
          expect(squares).toEqual(states[turn].squares.with(lastTurn.player, lastTurn.to));
        });
      }),
    );
  });
});

test('a pawn walks every square on its way, backwards too, and then crosses its bridge', () => {
  expect(routeOf({from: 5, landed: 2, to: 2})).toEqual([4, 3, 2]);
  expect(routeOf({from: 5, landed: 5, to: 5})).toEqual([]);
  const route = routeOf({from: 2, landed: 4, to: 36});
  expect([...route.slice(0, 3), route.at(-1)]).toEqual([3, 4, {from: 4, to: 36, share: 1 / 8}, 36]);
});
