export type OutputStream = {
  readonly writableLength: number;
  write(bytes: string, done?: () => void): unknown;
};

/** "Are you all right?" The answer shows that the terminal has drawn all that came before. */
const askForReceipt = '\x1b[5n';
const bytesPerReceipt = 2048;
const mostBytesInFlight = 8192;
/** How long a receipt may take before it is taken for lost. */
const receiptPatience = 4000;
/** A terminal that has never answered probably never will. */
const firstReceiptPatience = 500;

/**
 * Tells when the terminal is ready for another frame. A full pipe is one sign, but ssh buffers megabytes,
 * so the bytes in flight are also counted, for terminals that answer.
 */
export class FlowControl {
  /** How many bytes each awaited receipt stands for. */
  private awaited: number[] = [];
  private sentSinceAsking = 0;
  private answers = false;
  private patience: NodeJS.Timeout | undefined;

  constructor(
    private readonly output: OutputStream,
    private readonly onReady: () => void,
  ) {}

  get ready(): boolean {
    const inFlight = this.answers ? this.awaited.reduce((total, bytes) => total + bytes, 0) : 0;
    return this.output.writableLength === 0 && inFlight < mostBytesInFlight;
  }

  /** Whether all is sent and answered. An answer still on its way would be typed into the shell if we left. */
  get settled(): boolean {
    return this.output.writableLength === 0 && this.awaited.length === 0;
  }

  send(bytes: string, withReceipt = false): void {
    this.sentSinceAsking += Buffer.byteLength(bytes);
    const asking = withReceipt || (this.answers && this.sentSinceAsking >= bytesPerReceipt);
    if (asking) {
      this.awaited.push(this.sentSinceAsking);
      this.sentSinceAsking = 0;
      if (this.awaited.length === 1) this.waitForReceipt();
    }
    this.output.write(asking ? bytes + askForReceipt : bytes, this.onReady);
  }

  receiveReceipt(): void {
    this.answers = true;
    this.awaited.shift();
    this.waitForReceipt();
    this.onReady();
  }

  close(): void {
    clearTimeout(this.patience);
  }

  private waitForReceipt(): void {
    clearTimeout(this.patience);
    if (this.awaited.length === 0) return;
    this.patience = setTimeout(
      () => {
        this.awaited = [];
        this.onReady();
      },
      this.answers ? receiptPatience : firstReceiptPatience,
    ).unref();
  }
}
