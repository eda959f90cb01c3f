import {createInterface} from 'node:readline';
import {outputsFor} from './output/platforms.ts';
import {Playback} from './playback.ts';
import {recital} from './recital.ts';

const blocks = recital(title => process.stdout.write(`${title}\n`));
const playback = new Playback({
  outputs: outputsFor(process.platform),
  nextBlock: () => blocks.next().value,
  onUnavailable: () => process.exit(1),
});

createInterface(process.stdin)
  .on('line', volume => playback.setVolume(Number(volume)))
  .on('close', () => process.exit(0));
