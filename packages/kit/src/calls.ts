import { CaseEnded } from "./failure.js";
import { draftBriefly, printable, showError } from "./show.js";
import { standIn } from "./stand-in.js";

interface Call {
  text: string;
  /** The label of the handle that it was made on, until a call behind a bridge takes its place. */
  handle?: string | undefined;
  /** Absent while the call is pending. */
  result?: string;
}

const FIRST_KEPT = 5;
const LAST_KEPT = 8;

/** The calls that one case made, kept as text so that a later mutation cannot rewrite them. */
export class CallLog {
  readonly #first: Call[] = [];
  readonly #last: Call[] = [];
  readonly #pending = new Set<Call>();
  readonly #onCall: ((text: string) => void) | undefined;
  #omitted = 0;
  #closed = false;

  constructor(onCall?: (text: string) => void) {
    this.#onCall = onCall;
  }

  /** From now on calls throw, which stops a case that has run out of time. */
  close(): void {
    this.#closed = true;
  }

  /** Without its arguments. */
  get oldestPending(): string | undefined {
    return [...this.#pending][0]?.text.replace(/\(.*/s, "()");
  }

  /** The method that last threw this error, if a recorded one did. */
  thrower(error: string): string | undefined {
    const call = [...this.#first, ...this.#last].findLast(({ result }) => result === `✗ ${error}`);
    return call?.text.replace(/\(.*/s, "");
  }

  lines(): string[] {
    const line = ({ text, result }: Call): string =>
      `${printable(text)} ${printable(result ?? "… no answer yet")}`;
    const gap = this.#omitted > 0 ? [`… ${this.#omitted} more calls`] : [];
    return [...this.#first.map(line), ...gap, ...this.#last.map(line)];
  }

  /** Makes the call at once and returns its own result, so that the adapter's timing is kept. */
  record<T>(text: string, invoke: () => T, describe: (value: unknown) => string = draftBriefly): T {
    return this.#make({ text }, invoke, describe);
  }

  /** A stand-in for `target` that records its method calls. */
  trace<T extends object>(label: string, target: T): T {
    return standIn(label, target, (text, invoke) => this.#make({ text, handle: label }, invoke));
  }

  /** For the framework's object behind a bridge. Its calls are shown in place of the port's. */
  traceBehind<T extends object>(handle: string, name: string, target: T): T {
    return standIn(name + handle, target, (text, invoke) => {
      // A fixture's clean-up may use the framework's object too.
      if (this.#closed) return invoke();
      const outer = [...this.#pending].findLast((call) => call.handle === handle);
      if (outer) this.#drop(outer);
      return this.#make({ text }, invoke);
    });
  }

  #make<T>(call: Call, invoke: () => T, describe = draftBriefly): T {
    if (this.#closed) throw new CaseEnded();
    this.#keep(call);
    const end = (mark: string, print: (value: unknown) => string, value: unknown): void => {
      this.#pending.delete(call);
      try {
        call.result = `${mark} ${print(value)}`;
      } catch {
        call.result = `${mark} (unprintable)`;
      }
    };
    const answered = (value: unknown): void => end("→", describe, value);
    const threw = (error: unknown): void => end("✗", showError, error);
    try {
      const result = invoke();
      if (typeof (result as PromiseLike<unknown> | undefined)?.then !== "function") {
        answered(result);
        return result;
      }
      // A query builder runs once per `then`, so a foreign thenable is adopted exactly once.
      const promise = Promise.resolve(result);
      promise.then(answered, threw);
      return promise as T;
    } catch (error) {
      threw(error);
      throw error;
    }
  }

  #drop(call: Call): void {
    this.#pending.delete(call);
    const list = [this.#first, this.#last].find((kept) => kept.includes(call));
    if (list) list.splice(list.indexOf(call), 1);
    else this.#omitted--;
  }

  #keep(call: Call): void {
    this.#onCall?.(call.text);
    this.#pending.add(call);
    if (this.#first.length < FIRST_KEPT && this.#last.length === 0) this.#first.push(call);
    else if (this.#last.push(call) > LAST_KEPT) {
      this.#last.shift();
      this.#omitted++;
    }
  }
}
