// Answers with its thread, unless the request is to go on for ever, to crash, or to sleep for that many milliseconds.
import {parentPort, threadId} from 'node:worker_threads';

const sleep = milliseconds => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);

parentPort.on('message', request => {
  parentPort.postMessage({progress: request === 'for ever' ? 'so far' : request});
  if (request === 'crash') throw new Error('crashed');
  if (request === 'for ever') sleep();
  if (typeof request === 'number') sleep(request);
  parentPort.postMessage({result: typeof request === 'number' ? request : threadId});
});
