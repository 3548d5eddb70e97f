import { CaseEnded } from "./failure.js";
import { draftBriefly, harmless, showError } from "./show.js";

interface Call {
  text: string;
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

  lines(): string[] {
    const line = ({ text, result }: Call): string =>
      `${harmless(text)} ${harmless(result ?? "… no answer yet")}`;
    const gap = this.#omitted > 0 ? [`… ${this.#omitted} more calls`] : [];
    return [...this.#first.map(line), ...gap, ...this.#last.map(line)];
  }

  /** Makes the call at once and returns its own result, so that the adapter's timing is kept. */
  record<T>(text: string, invoke: () => T, describe: (value: unknown) => string = draftBriefly): T {
    if (this.#closed) throw new CaseEnded();
    const call: Call = { text };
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

  /** A stand-in for `target` that records its method calls. */
  trace<T extends object>(label: string, target: T): T {
    const call = (name: string, method: unknown, self: unknown, args: unknown[]): unknown =>
      this.record(`${name}(${args.map(draftBriefly).join(", ")})`, () =>
        Reflect.apply(method as () => unknown, self, args),
      );
    // A proxy of the target itself could not wrap the methods of a frozen adapter.
    const blank = typeof target === "function" ? () => {} : {};
    return new Proxy(blank as T, {
      apply: (_, self, args) => call(label || "call", target, self, args),
      get: (_, key) => {
        const member: unknown = Reflect.get(target, key);
        if (typeof member !== "function" || key === "constructor") return member;
        const name = label ? `${label}.${String(key)}` : String(key);
        return (...args: unknown[]) => call(name, member, target, args);
      },
      has: (_, key) => key in target,
      getPrototypeOf: () => Reflect.getPrototypeOf(target),
      ownKeys: () => Reflect.ownKeys(target),
      getOwnPropertyDescriptor: (_, key) => {
        const descriptor = Reflect.getOwnPropertyDescriptor(target, key);
        return descriptor && { ...descriptor, configurable: true };
      },
    });
  }

  #keep(call: Call): void {
    this.#onCall?.(call.text);
    this.#pending.add(call);
    if (this.#first.length < FIRST_KEPT) this.#first.push(call);
    else if (this.#last.push(call) > LAST_KEPT) {
      this.#last.shift();
      this.#omitted++;
    }
  }
}
