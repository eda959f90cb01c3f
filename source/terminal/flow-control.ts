export type OutputStream = {
  readonly writableLength: number;
  write(bytes: string, done?: () => void): unknown;
};

/** Asks for a status report. The answer, a receipt, shows that the terminal has handled all that came before. */
const askForReceipt = '\x1b[5n';
const bytesPerReceipt = 2048;
const mostBytesInFlight = 8192;
/** After this many milliseconds a receipt stops holding back frames. A terminal that has never answered never will. */
const receiptTimeout = 4000;

/**
 * Tells when the terminal is ready for another frame. A full pipe is one sign, but ssh buffers megabytes,
 * so the bytes in flight are also counted, for terminals that answer.
 */
export class FlowControl {
  /** How many bytes each awaited receipt stands for. */
  private awaited: number[] = [];
  private sentSinceAsking = 0;
  private answers = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly output: OutputStream,
    private readonly onReady: () => void,
  ) {}

  get ready(): boolean {
    const inFlight = this.answers ? this.awaited.reduce((total, bytes) => total + bytes, 0) : 0;
    return this.drained && inFlight < mostBytesInFlight;
  }

  get receiptsOwed(): number {
    return this.awaited.length;
  }

  get drained(): boolean {
    return this.output.writableLength === 0;
  }

  send(bytes: string, withReceipt = false): void {
    this.sentSinceAsking += Buffer.byteLength(bytes);
    const asking = withReceipt || (this.answers && this.sentSinceAsking >= bytesPerReceipt);
    if (asking) {
      this.awaited.push(this.sentSinceAsking);
      this.sentSinceAsking = 0;
      if (this.timer === undefined) this.restartTimer();
    }
    this.output.write(asking ? bytes + askForReceipt : bytes, this.onReady);
  }

  receiveReceipt(): void {
    this.answers = true;
    this.awaited.shift();
    this.restartTimer();
    this.onReady();
  }

  /** Stops waiting for the receipts that are owed. */
  reset(): void {
    this.awaited = [];
    this.restartTimer();
  }

  private restartTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.awaited.length === 0) return;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      // The link may only be stalled, so leaving still waits for these.
      this.awaited = this.answers ? this.awaited.map(() => 0) : [];
      this.onReady();
    }, receiptTimeout).unref();
  }
}
