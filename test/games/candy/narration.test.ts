import fc from 'fast-check';
import {expect, test} from 'vitest';
import {loadLayout} from '../../../source/games/candy/files/load-layout.ts';
import {narrate, narrateBriefly} from '../../../source/games/candy/wording.ts';
import {anySetup, draw, gameWith, playOut} from './support.ts';

const classic = {layout: loadLayout('classic')};
const told = ({setup, lastTurn}) => [narrate(setup, lastTurn), narrateBriefly(setup, lastTurn)];

test.each([
  [0, 'double red', {}, 'You drew double red and moved from 0 to 7.', 'On to 7'],
  [0, 'blue', {}, 'You drew blue and crossed the bridge from 4 to 36!', 'Bridge to 36'],
  [70, 'Ice Cream', {}, 'You drew Ice Cream and went back from 70 to 67.', 'Back to 67'],
  [33, 'Gumdrop', {}, 'You drew Gumdrop and stayed on square 33.', 'Still on 33'],
  [26, 'purple', {}, 'You drew purple, on to 27. Licorice: lose a turn!', 'Loses the next turn'],
  [47, 'yellow', classic, 'You drew yellow, on to 48. Stuck until yellow!', 'Stuck until yellow'],
  [48, 'red', classic, 'You drew red, discarded: only yellow gets unstuck.', 'Still stuck'],
  [70, 'Gumdrop', {forwardOnly: true}, 'You drew Gumdrop, discarded: that square is behind.', 'No going back'],
  [82, 'double red', {endExact: true}, 'You drew double red, discarded: it would overshoot the castle.', 'Too far'],
  [82, 'red', {}, 'You drew red and reached the castle to win!', 'At the castle!'],
])('the narration explains a turn from %i with %s', (from, card, changes, full, brief) => {
  expect(told(draw(gameWith([from, 0], [card], changes)))).toEqual([full, brief]);
});

test('the narration explains a lost turn', () => {
  const lost = draw(draw(draw(gameWith([26, 0], ['purple', 'red']))));
  expect(told(lost)).toEqual(['You lost a turn in the licorice on square 27.', 'Lost a turn']);
});

test('every line fits its place, however long the names', () => {
  fc.assert(
    fc.property(anySetup, setup => {
      for (const [full, brief] of playOut({...setup, names: ['Maximilianus']}, 80)
        .slice(1)
        .map(told)) {
        expect(full.length).toBeLessThanOrEqual(76);
        expect(brief.length).toBeLessThanOrEqual(21);
      }
    }),
  );
});
