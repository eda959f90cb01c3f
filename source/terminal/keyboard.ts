import {Decoder} from './decoder.ts';
import {isRemote} from './detect.ts';
import {receipt, type Token} from './sequences.ts';

/** How long the rest of a sequence may take to come. A lone Escape is a key, so its wait is felt. */
const patience = {key: isRemote(process.env) ? 300 : 100, sequence: 2000, paste: 10_000};

/** Delivers what the terminal sends, a read at a time. */
export function listen(stream: NodeJS.ReadableStream, deliver: (tokens: Token[]) => void): void {
  const decoder = new Decoder();
  let timer: NodeJS.Timeout | undefined;

  function handOver(tokens: Token[]): void {
    clearTimeout(timer);
    const {waitingFor} = decoder;
    // After a busy spell, timers run before reads; one more turn lets bytes that are already here be read first.
    const ours: NodeJS.Timeout | undefined =
      waitingFor &&
      setTimeout(() => setImmediate(() => timer === ours && handOver(decoder.giveUp())), patience[waitingFor]);
    timer = ours;
    if (tokens.length > 0) deliver(tokens);
  }

  stream.on('data', (bytes: Buffer) => {
    // Receipts come out first: tmux answers for itself, and can put one between the two halves of a key.
    const pieces = bytes.toString('latin1').split(receipt);
    const rest = pieces.join('');
    if (rest) handOver(decoder.feed(Buffer.from(rest, 'latin1')));
    if (pieces.length > 1) deliver(pieces.slice(1).map(() => ({type: 'receipt'})));
  });
}
