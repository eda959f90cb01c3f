import {range} from '../../source/engine/lists.ts';
import {twenty48Game} from '../../source/games/2048/rules/game-rules.ts';
import {openStore} from '../../source/storage/store.ts';
import {firstFrame, median, parlour, scratch} from './wire.ts';

const [empty, full] = [scratch(), scratch()];
const store = openStore(console.error, full);
for (const index of range(100_000)) {
  store.results.add({
    id: `game-${index}`,
    game: 'zero',
    finishedAt: index,
    assisted: false,
    won: index % 2 === 0,
    score: 16,
  });
}

const starts = {empty: [], full: []};
for (const _ of range(21)) {
  starts.empty.push(await firstFrame(parlour(), 'Records', empty));
  starts.full.push(await firstFrame(parlour(), 'Records', full));
}
const [without, withGames] = [median(starts.empty), median(starts.full)];
console.log(
  `Menu with 100,000 recorded games: ${withGames.toFixed(0)} ms, ${(withGames / without).toFixed(2)}x the time with none`,
);

const session = beginSession(store, twenty48Game, {size: 8, rules: 'standard', seed: 1});
const times = range(20_000).map(index => {
  const startedAt = performance.now();
  session.perform({move: ['left', 'up', 'right', 'down'][index % 4]});
  return performance.now() - startedAt;
});
const [first, last] = [median(times.slice(1000, 2000)), median(times.slice(-1000))];
console.log(
  `Playing and saving a move after ${session.state.moves} moves: ${last.toFixed(2)} ms, ${(last / first).toFixed(2)}x the time after 1,000`,
);
