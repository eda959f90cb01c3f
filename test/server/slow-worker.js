// Reports its thread, and answers with it too, unless the request is to go on for ever or to crash.
import {parentPort, threadId} from 'node:worker_threads';

parentPort.on('message', request => {
  parentPort.postMessage({progress: threadId});
  if (request === 'crash') throw new Error('crashed');
  if (request === 'for ever') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  parentPort.postMessage({result: threadId});
});
