// The least that a game does with music. Orders come as lines of JSON, and events go out as lines of text.
import {createInterface} from 'node:readline';
import {Music} from '../../source/sound/music.ts';

const music = new Music({onUnavailable: () => console.log('unavailable'), onTune: title => console.log(title)});

createInterface(process.stdin).on('line', line => {
  const {wanted, afterwards} = JSON.parse(line);
  music.set(wanted);
  if (afterwards === 'suspend') process.kill(0, 'SIGSTOP');
  if (afterwards === 'skip') music.skip();
  if (afterwards === 'stop') music.stop();
});
