const LOG_EVERY_MS = 10_000;
const REDRAW_EVERY_MS = 200;

/** Says on standard error where a long run is: in place on a terminal, as rare lines in a log. */
export class Progress {
  readonly #inPlace = process.stderr.isTTY === true;
  readonly #timer: NodeJS.Timeout;
  #text = "";
  #drawn = false;

  constructor() {
    const period = this.#inPlace ? REDRAW_EVERY_MS : LOG_EVERY_MS;
    this.#timer = setInterval(() => this.#draw(), period).unref();
  }

  show(label: string, done: number, total: number, current = ""): void {
    this.#text = `${label}: ${done}/${total} ${current}`;
  }

  /** Call before printing anything else. */
  clear(): void {
    if (this.#drawn) process.stderr.write("\r\u001b[K");
    this.#drawn = false;
    this.#text = "";
  }

  stop(): void {
    clearInterval(this.#timer);
    this.clear();
  }

  #draw(): void {
    if (!this.#text) return;
    this.#drawn = this.#inPlace;
    const fitted = this.#text.slice(0, (process.stderr.columns || 80) - 1);
    process.stderr.write(this.#inPlace ? `\r\u001b[K${fitted}` : `… ${this.#text}\n`);
  }
}
