import { performance } from "node:perf_hooks";
import type { Attempt } from "../assertions.js";
import type { Check } from "../contract.js";
import type { Shape } from "../fixture.js";
import { printable } from "../show.js";
import { type GivenValue, isAllowed, resolved, showAnswer, sourceOf } from "./due.js";
import type { ModelCall, ModelCommand, PortModel } from "./model.js";
import { chosen, drawFrom, type Step } from "./steps.js";

/** A call that was made, and its answer. */
export interface Played<State> {
  step: Step;
  call: ModelCall<State>;
  /** 0 or 1. */
  handle: number;
  writes: boolean;
  /** The handle was opened for this call: for the first time, or after being closed. */
  opened?: "first" | "again" | undefined;
  answer: Attempt<unknown>;
}

/** Calls made one after another, the last of which was answered wrongly. */
export interface Mismatch<State> {
  played: Played<State>[];
  allowed: unknown;
}

export const HANDLE_NAMES = ["first", "second"] as const;

/** Changes `state` as the call should have, and returns the answers that were allowed. */
export function applyTo<State>(state: State, { call, step, answer }: Played<State>): unknown {
  // One object for one part of the answer, so that a model may compare with `===`.
  const givens = new Map<string, GivenValue>();
  return call.apply(state, (...path) => {
    const given = givens.get(JSON.stringify(path)) ?? {
      $form: "given",
      serial: step.serial,
      path,
      value: path.reduce((part, key) => Object(part)[key], answer.ok ? answer.value : undefined),
    };
    givens.set(JSON.stringify(path), given);
    return given;
  });
}

export function callText<State>(
  { call, handle }: Played<State>,
  name?: Parameters<typeof sourceOf>[1],
): string {
  const args = call.args.map((arg) => sourceOf(arg, name)).join(", ");
  return printable(`${call.onClock ? "t.clock" : HANDLE_NAMES[handle]}.${call.method}(${args})`);
}

export function callLines<State>(played: readonly Played<State>[]): string[] {
  return played.flatMap((one) => [
    ...(one.opened === "again" ? [`close and reopen ${HANDLE_NAMES[one.handle]}`] : []),
    `${callText(one)} → ${showAnswer(one.answer)}`,
  ]);
}

/** The adapter may go on changing what it returned. */
function snapshot(value: unknown): unknown {
  try {
    return structuredClone(value);
  } catch {
    return value;
  }
}

/** Makes a model's calls on one fresh adapter, through one handle or two. */
export class Player<S extends Shape, State> {
  readonly #t: Check<S>;
  readonly #model: PortModel<State, S["adapter"]>;
  readonly #twoHandles: boolean;
  readonly #handles: S["adapter"][] = [];
  readonly #states = new Map<number, State>();
  readonly #played: Played<State>[] = [];

  /** How many steps the deadline left unplayed. */
  stepsLeft = 0;

  constructor(t: Check<S>, model: PortModel<State, S["adapter"]>, twoHandles: boolean) {
    this.#t = t;
    this.#model = model;
    this.#twoHandles = twoHandles;
  }

  /** The calls that `play` has made. */
  get played(): readonly Played<State>[] {
    return this.#played;
  }

  async start(): Promise<this> {
    const adapter = this.#keep(0, await this.#t.create());
    for (const method of this.#model.setUp ?? []) await invoke(adapter, method, []);
    return this;
  }

  async end(): Promise<void> {
    for (const handle of this.#handles.toReversed()) await this.#t.dispose(handle);
  }

  stateOf({ sequence }: Step): State {
    if (!this.#states.has(sequence)) this.#states.set(sequence, this.#model.initial());
    return this.#states.get(sequence) as State;
  }

  /** Opens the step's handle if it is not open yet, or again if the step says so. */
  async open(step: Pick<Step, "handle" | "reopens">): Promise<Played<State>["opened"]> {
    if (!this.#twoHandles) return undefined;
    const old = this.#handles[step.handle];
    if (old && !step.reopens) return undefined;
    if (old) await this.#t.dispose(old);
    const reopen = (): Promise<S["adapter"]> => this.#t.reopen(this.#handles[0] as S["adapter"]);
    await this.#t.settle(this.#keep(step.handle, await this.#t.resolves(reopen, "It reopens")));
    return old ? "again" : "first";
  }

  /** Makes the call at once, on a handle that is open. A write is over once it has settled. */
  async send(
    step: Step,
    command: ModelCommand<State>,
    call: ModelCall<State>,
  ): Promise<Played<State>> {
    const handle = this.#twoHandles ? step.handle : 0;
    const adapter = this.#handles[handle] as S["adapter"];
    const answer = await this.#t.attempt(async () =>
      snapshot(await invoke(call.onClock ? this.#t.clock : adapter, call.method, call.args)),
    );
    const writes = !this.#model.reads.includes(command);
    if (writes && this.#t.fixture.settle) {
      for (const one of new Set([adapter, ...this.#handles])) await this.#t.settle(one);
    }
    return { step, call, handle, writes, answer };
  }

  /** Plays steps one after another, up to the first wrong answer or the deadline. */
  async play(
    steps: readonly Step[],
    { deadline = Number.POSITIVE_INFINITY, writes = this.#model.writes } = {},
  ): Promise<Mismatch<State> | undefined> {
    for (const [at, step] of steps.entries()) {
      const state = this.stateOf(step);
      const command = chosen(step.reads ? this.#model.reads : writes, step.command);
      const call = command(drawFrom(step, false), state);
      if (!call) continue;
      const opened = await this.open(step);
      const played = { ...(await this.send(step, command, call)), opened };
      this.#played.push(played);
      const allowed = await applyTo(state, played);
      if (!isAllowed(played.answer, allowed)) return { played: this.#played, allowed };
      if (performance.now() <= deadline) continue;
      this.stepsLeft = steps.length - at - 1;
      break;
    }
    return undefined;
  }

  #keep(place: number, handle: S["adapter"]): S["adapter"] {
    this.#handles[place] = handle;
    this.#model.onOpen?.(handle);
    return handle;
  }
}

export function invoke(target: object, method: string, args: readonly unknown[]): unknown {
  const member: unknown = Reflect.get(target, method);
  if (typeof member !== "function") throw new TypeError(`The adapter has no method ${method}.`);
  return Reflect.apply(member, target, args.map(resolved));
}
