// The bytes that a move on 4×4 sends to an 80×24 terminal with animation off. One packet holds 1,400.
import {setTimeout as sleep} from 'node:timers/promises';
import {heuristicPlayer} from '../../source/games/2048/player/heuristic/heuristic-player.ts';
import {bestMove} from '../../source/games/2048/player/player.ts';
import {selfPlay} from '../../source/games/2048/player/self-play.ts';
import {twenty48Rules} from '../../source/games/2048/rules/rules.ts';
import {commonSettings} from '../../source/storage/common-settings.ts';
import {openStore} from '../../source/storage/store.ts';
import {median, parlour, percentile, scratch, wire} from './wire.ts';

const packet = 1400;
const keyFor = {left: 'h', down: 'j', up: 'k', right: 'l'};
const keys = [];
selfPlay(twenty48Rules.start({size: 4, rules: 'standard', seed: 11}), state => {
  const move = keys.length < 900 ? bestMove(heuristicPlayer.analyse(state, 2)) : null;
  if (move) keys.push(keyFor[move]);
  return move;
});

for (const colours of ['true', '256', '16']) {
  const home = scratch();
  const {settings} = openStore(console.error, home);
  settings.set(commonSettings.animation, false);
  settings.set(commonSettings.colours, colours);
  const terminal = wire(parlour('2048', '--seed', '11'), home);
  await terminal.firstFrame('Score');
  await sleep(500);
  const sizes = [];
  for (const key of keys) sizes.push((await terminal.press(key, 10)).bytes);
  await terminal.close();
  const fitting = sizes.filter(bytes => bytes <= packet).length;
  const figures = `${median(sizes)} bytes at the median (${(median(sizes) / packet).toFixed(2)} of a packet), ${percentile(sizes, 1)} at most`;
  console.log(`${keys.length} moves in ${colours} colours: ${figures}; ${fitting} fit one packet`);
}
