import { CaseEnded } from "./failure.js";
import { glimpse, printable, showBriefly, showError } from "./show.js";
import { standIn } from "./stand-in.js";

interface Call {
  name: string;
  args: unknown[];
  /** The label of the handle that it was made on, until a call behind a bridge takes its place. */
  handle?: string | undefined;
  /** Stands for the answer, where that says nothing. */
  answerText?: string;
  state?: "answered" | "threw";
  result?: unknown;
}

const FIRST_KEPT = 5;
const LAST_KEPT = 8;

const textOf = ({ name, args }: Call): string =>
  `${printable(name)}(${args.map(showBriefly).join(", ")})`;

function endingOf({ state, result, answerText }: Call): string {
  if (!state) return "… no answer yet";
  if (state === "answered") return `→ ${answerText ?? showBriefly(result)}`;
  try {
    return `✗ ${showError(result)}`;
  } catch {
    return "✗ (unprintable)";
  }
}

/** The calls that one case made. They become text only when a failure is reported. */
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
    const [call] = this.#pending;
    return call && `${call.name}()`;
  }

  /** The method that last threw this error, if a recorded one did. */
  thrower(error: string): string | undefined {
    return [...this.#first, ...this.#last].findLast((call) => endingOf(call) === `✗ ${error}`)
      ?.name;
  }

  lines(): string[] {
    const line = (call: Call): string => `${textOf(call)} ${endingOf(call)}`;
    const gap = this.#omitted > 0 ? [`… ${this.#omitted} more calls`] : [];
    return [...this.#first.map(line), ...gap, ...this.#last.map(line)];
  }

  /** Makes the call at once and returns its own result, so that the adapter's timing is kept. */
  record<T>(name: string, args: unknown[], answerText: string, invoke: () => T): T {
    return this.#make({ name, args, answerText }, invoke);
  }

  /** A stand-in for `target` that records its method calls. */
  trace<T extends object>(handle: string, target: T): T {
    return standIn(handle, target, (name, args, invoke) =>
      this.#make({ name, args, handle }, invoke),
    );
  }

  /** For the framework's object behind a bridge. Its calls are shown in place of the port's. */
  traceBehind<T extends object>(handle: string, label: string, target: T): T {
    return standIn(label + handle, target, (name, args, invoke) => {
      // A fixture's clean-up may use the framework's object too.
      if (this.#closed) return invoke();
      const outer = [...this.#pending].findLast((call) => call.handle === handle);
      if (outer) this.#drop(outer);
      return this.#make({ name, args }, invoke);
    });
  }

  #make<T>(call: Call, invoke: () => T): T {
    if (this.#closed) throw new CaseEnded();
    call.args = call.args.map((one) => glimpse(one));
    this.#keep(call);
    try {
      const result = invoke();
      if (typeof (result as PromiseLike<unknown> | undefined)?.then !== "function") {
        this.#end(call, "answered", result);
        return result;
      }
      // A query builder runs once per `then`, so a foreign thenable is adopted exactly once.
      const promise = Promise.resolve(result);
      promise.then(
        (answer) => this.#end(call, "answered", answer),
        (error) => this.#end(call, "threw", error),
      );
      return promise as T;
    } catch (error) {
      this.#end(call, "threw", error);
      throw error;
    }
  }

  #end(call: Call, state: Call["state"], result: unknown): void {
    this.#pending.delete(call);
    call.state = state;
    call.result = glimpse(result);
  }

  #drop(call: Call): void {
    this.#pending.delete(call);
    const list = [this.#first, this.#last].find((kept) => kept.includes(call));
    if (list) list.splice(list.indexOf(call), 1);
    else this.#omitted--;
  }

  #keep(call: Call): void {
    this.#onCall?.(textOf(call));
    this.#pending.add(call);
    if (this.#first.length < FIRST_KEPT && this.#last.length === 0) this.#first.push(call);
    else if (this.#last.push(call) > LAST_KEPT) {
      this.#last.shift();
      this.#omitted++;
    }
  }
}
