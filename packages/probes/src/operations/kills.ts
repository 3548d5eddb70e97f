import type { AnyShape, Attempt, Check, Shape } from "@portproof/kit";
import type { Ledger } from "../ledger.js";
import { type AnyRow, keysOf, type Table } from "../table.js";
import { textOfLength } from "../values.js";
import {
  changeStep,
  forSteps,
  isOneCall,
  type Step,
  verifyEitherWay,
  verifyOthers,
  writeStep,
} from "./doubt.js";
import { openWith, writeSome } from "./handles.js";

/** Calls a method in a process that will be killed. The call that is cut off resolves to nothing. */
type CallUntilKilled = (method: string, args: unknown[]) => Promise<Attempt<unknown> | undefined>;

// Many pages long, so that a write can be cut off part-way.
const LONG_TEXT = 60_000;
const KILLED = Symbol("killed");

function through<T extends object>(adapter: T, call: CallUntilKilled): T {
  return new Proxy({} as T, {
    get(_, key) {
      const member: unknown = Reflect.get(adapter, key);
      if (typeof member !== "function") return member;
      return async (...args: unknown[]) => {
        const answer = await call(String(key), args);
        if (answer?.ok) return answer.value;
        throw answer ? answer.error : KILLED;
      };
    },
  });
}

/** Writes, rewrites and changes of a table's rows until a kill, and their check afterwards. */
export class TableUnderKills<S extends Shape = AnyShape> {
  readonly #t: Check<S>;
  readonly #table: Table<S>;
  readonly #atomic = new Map<string, boolean>();
  #ledger!: Ledger<S>;
  #rows: AnyRow[] = [];
  #cutOff: Step<S> | undefined;
  #steps = 0;

  constructor(t: Check<S>, table: Table<S>) {
    this.#t = t;
    this.#table = table;
  }

  /** A fresh store for each kill, so that the doubt which one leaves does not reach the next. */
  async open(): Promise<S["adapter"]> {
    const { ledger } = await openWith(this.#t, forSteps(this.#table));
    this.#ledger = ledger;
    const [spare] = await writeSome(ledger);
    for (const step of [writeStep(ledger, ledger.row()), ...this.#changesOf(spare)]) {
      this.#atomic.set(step.name, await isOneCall(this.#t, ledger, step));
    }
    this.#rows = await writeSome(ledger);
    return ledger.handle;
  }

  /** Resolves to how many steps were acknowledged before the kill. */
  async write(call: CallUntilKilled): Promise<number> {
    const store = through(this.#t.unwrap(this.#ledger.handle), call);
    for (let acknowledged = 0; ; acknowledged++) {
      this.#cutOff = this.#next();
      try {
        await this.#cutOff.enter(await this.#cutOff.make(store));
      } catch (error) {
        if (error === KILLED) return acknowledged;
        throw error;
      }
    }
  }

  async check(adapter: S["adapter"], when: string): Promise<void> {
    const [ledger, step] = [this.#ledger, this.#cutOff as Step<S>];
    await ledger.use(adapter);
    ledger.about = `${step.name} was cut off`;
    if (!this.#atomic.get(step.name)) {
      // Several calls may stop half-way with no fault, so they are made again.
      const again = await this.#t.attempt(() => step.make(adapter));
      await ledger.use(adapter);
      if (!again.ok || this.#table.replay !== "ignored") {
        const place = { table: this.#table, ledger };
        return verifyOthers(this.#t, place, step, this.#rows, when.toLowerCase());
      }
    }
    await verifyEitherWay(ledger, step, this.#rows, when.toLowerCase());
  }

  #changesOf(row: AnyRow): Step<S>[] {
    const place = { table: this.#table, ledger: this.#ledger };
    return this.#ledger.changes.slice(0, 1).map(([name]) => changeStep(this.#t, place, name, row));
  }

  /** Of five steps, two write a row anew where the table allows that, and one changes it. */
  #next(): Step<S> {
    const [ledger, last] = [this.#ledger, this.#rows.at(-1) as AnyRow];
    const turn = this.#steps++ % 5;
    const [change] = turn === 4 && this.#rows.length > 3 ? this.#changesOf(last) : [];
    if (change) return change;
    const fields = this.#longFields();
    const row =
      turn % 2 === 1 && this.#table.rewrite === "replaces"
        ? ledger.row(last, keysOf(this.#table), fields)
        : turn === 0
          ? ledger.row(undefined, [], fields)
          : ledger.neighbour(last, fields);
    this.#rows.push(row);
    return writeStep(ledger, row);
  }

  #longFields(): AnyRow {
    const text = `${this.#steps} ${textOfLength(LONG_TEXT)}`;
    const roomy = Object.entries(this.#table.slots).filter(
      ([, { key, kind, longest = Infinity, allows, refusable, needs }]) =>
        !key &&
        ["text", "json"].includes(kind) &&
        longest > text.length &&
        this.#ledger.met(needs) &&
        (allows?.(text) ?? true) &&
        !refusable?.(text, this.#t.capabilities),
    );
    return Object.fromEntries(roomy.map(([name]) => [name, text]));
  }
}
