import {Decoder} from './decoder.ts';
import {receipt, type Token} from './sequences.ts';

/** Delivers what the terminal sends, a read at a time. Returns a function that stops listening. */
export function listen(stream: NodeJS.EventEmitter, remote: boolean, deliver: (tokens: Token[]) => void): () => void {
  // How long the rest of a sequence may take to come. A lone Escape is a key, so the player feels that wait.
  const timeouts = {key: remote ? 300 : 100, sequence: 2000, paste: 10_000};
  const decoder = new Decoder();
  let timer: NodeJS.Timeout | undefined;

  function emit(tokens: Token[]): void {
    clearTimeout(timer);
    const {waitingFor} = decoder;
    // After a busy spell, timers run before reads; one more turn lets bytes that are already here be read first.
    const started: NodeJS.Timeout | undefined =
      waitingFor &&
      setTimeout(() => setImmediate(() => timer === started && emit(decoder.flush())), timeouts[waitingFor]);
    timer = started;
    if (tokens.length > 0) deliver(tokens);
  }

  function read(bytes: Buffer): void {
    // Receipts come out first: tmux answers for itself, and can put one between the two halves of a key.
    const pieces = bytes.toString('latin1').split(receipt);
    const rest = pieces.join('');
    if (rest) emit(decoder.feed(Buffer.from(rest, 'latin1')));
    if (pieces.length > 1) deliver(pieces.slice(1).map(() => ({type: 'receipt'})));
  }

  stream.on('data', read);
  return () => {
    stream.off('data', read);
    clearTimeout(timer);
    timer = undefined;
  };
}
