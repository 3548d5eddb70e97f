// Checks a store after kills against the model of its history rule, whose racing writes are atomic.
import { setTimeout as sleep } from "node:timers/promises";
import type { Attempt } from "../assertions.js";
import type { Check } from "../contract.js";
import { CaseFailure } from "../failure.js";
import type { Shape } from "../fixture.js";
import { due, type GivenValue, isAllowed, resolved } from "../model/due.js";
import type { ModelCall, PortModel } from "../model/model.js";
import { applyTo, callLines, callText, invoke, type Played } from "../model/player.js";
import { wrongAnswer } from "../model/reproduction.js";
import { SavedState } from "../model/saved-state.js";
import { type Batch, chosen, drawFrom, generateSteps, type Step } from "../model/steps.js";

/** A handle in a process that will be killed. A call that the kill cuts off resolves to nothing. */
export type HandleToKill = (
  method: string,
  args: unknown[],
) => Promise<Attempt<unknown> | undefined>;

/** The calls on one space, and what they may have left. */
interface Sequence<State> {
  state: State;
  steps: Step[];
  played: Played<State>[];
  cutOff?: Played<State>;
}

const BATCH: Batch = { sequences: 6, length: 8, focus: [10, 8] };
// A server may still be committing the call of a client that has died.
const LATE_COMMIT_MS = 250;

/** The state without the call that was cut off, and with it. Nobody saw what that call answered. */
function possibleStates<State>({ state, cutOff }: Sequence<State>): SavedState<State>[] {
  const before = new SavedState(state);
  if (!cutOff) return [before];
  cutOff.call.apply(state, () => due.anything() as GivenValue);
  const after = new SavedState(state);
  before.restore();
  return [before, after];
}

function linesOf<State>({ played, cutOff }: Sequence<State>): string[] {
  return [...callLines(played), ...(cutOff ? [`${callText(cutOff)} → cut off by the kill`] : [])];
}

export class ModelUnderKills<S extends Shape, State> {
  readonly #t: Check<S>;
  readonly #model: PortModel<State, S["adapter"]>;
  #sequences: Sequence<State>[] = [];
  #checked = 0;
  #batches = 0;

  constructor(t: Check<S>, model: PortModel<State, S["adapter"]>) {
    this.#t = t;
    this.#model = model;
  }

  /** Without spaces, the doubt that one kill leaves would reach the calls after it. */
  get #needsFreshStore(): boolean {
    return this.#model.unscoped === true;
  }

  /** A new store for the next kill, or nothing if the last one is to be used again. */
  async open(): Promise<S["adapter"] | undefined> {
    if (this.#batches > 0 && !this.#needsFreshStore) return undefined;
    [this.#sequences, this.#checked] = [[], 0];
    const adapter = await this.#t.create();
    for (const method of this.#model.setUp ?? []) await invoke(adapter, method, []);
    return adapter;
  }

  /** Writes until the handle is killed, and returns how many writes were acknowledged. */
  async write(handle: HandleToKill): Promise<number> {
    const { races, writes, reads } = this.#model;
    const commands = (races ?? writes).filter((command) => !reads.includes(command));
    for (let acknowledged = 0; ; ) {
      for (const step of await this.#nextSteps()) {
        const sequence = this.#sequenceOf(step);
        const call = chosen(commands, step.command)(drawFrom(step, true), sequence.state);
        if (!call) continue;
        sequence.steps.push(step);
        const answer = await handle(call.method, call.args.map(resolved));
        const played = { step, call, handle: 0, writes: true, answer } as Played<State>;
        if (!answer) {
          sequence.cutOff = played;
          return acknowledged;
        }
        sequence.played.push(played);
        const allowed = applyTo(sequence.state, played);
        if (!isAllowed(answer, allowed)) {
          const failure = wrongAnswer(
            "A write before the kill got a wrong answer",
            answer,
            allowed,
          );
          throw new CaseFailure({ ...failure, calls: linesOf(sequence) });
        }
        if (answer.ok) acknowledged++;
      }
    }
  }

  /** Reads back what was written since the last check or, with `all`, since the start. */
  async check(adapter: S["adapter"], when: string, all: boolean): Promise<void> {
    for (const sequence of this.#sequences.slice(all ? 0 : this.#checked)) {
      let failure = await this.#readBack(adapter, sequence, when);
      if (failure && sequence.cutOff) {
        await sleep(LATE_COMMIT_MS);
        failure = await this.#readBack(adapter, sequence, when);
      }
      if (failure) throw failure;
    }
    this.#checked = this.#sequences.length;
    this.#t.ok(this.#checked > 0, "The model gives writes to check");
  }

  async #nextSteps(): Promise<Step[]> {
    const batch = this.#batches++;
    const first = this.#sequences.length;
    return (await generateSteps(this.#t.seed + batch, BATCH)).flat().map((step) => ({
      ...step,
      serial: batch * BATCH.sequences * BATCH.length + step.serial,
      sequence: this.#needsFreshStore ? 0 : first + step.sequence,
    }));
  }

  #sequenceOf({ sequence }: Step): Sequence<State> {
    this.#sequences[sequence] ??= { state: this.#model.initial(), steps: [], played: [] };
    return this.#sequences[sequence];
  }

  /** Every kind of read, with the choices of each write, so that reads meet the written keys. */
  #readsOf({ state, steps }: Sequence<State>): [Step, ModelCall<State>][] {
    const reads = new Map<string, [Step, ModelCall<State>]>();
    for (const step of steps) {
      for (const command of new Set(this.#model.reads)) {
        const call = command(drawFrom(step, false), state);
        if (call) reads.set(JSON.stringify([call.method, call.args]), [step, call]);
      }
    }
    return [...reads.values()];
  }

  /** All reads must agree with one state: some of each is a torn write. */
  async #readBack(
    adapter: S["adapter"],
    sequence: Sequence<State>,
    when: string,
  ): Promise<CaseFailure | undefined> {
    let states = possibleStates(sequence);
    const [before] = states;
    const reads: Played<State>[] = [];
    for (const [step, call] of this.#readsOf(sequence)) {
      const answer = await this.#t.attempt(() => invoke(adapter, call.method, call.args));
      const read = { step, call, handle: 1, writes: false, answer };
      reads.push(read);
      const allowed: unknown[] = [];
      const fitting = states.map((state, at) => {
        allowed[at] = applyTo(state.restore(), read);
        return isAllowed(answer, allowed[at]);
      });
      states = states.filter((_, at) => fitting[at]);
      before?.restore();
      if (states.length > 0) continue;
      const summary = `${when}, every acknowledged write is there, and none is there in part`;
      return new CaseFailure({
        ...wrongAnswer(summary, answer, allowed.length > 1 ? due.oneOf(...allowed) : allowed[0]),
        calls: [...linesOf(sequence), ...callLines(reads)],
      });
    }
    return undefined;
  }
}
