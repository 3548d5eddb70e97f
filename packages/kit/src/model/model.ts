import type { GivenValue } from "./due.js";

/** Where a command gets its choices. List the plainest first: shrinking moves towards it. */
export interface ModelDraw {
  pick<T>(items: readonly T[]): T;
  /** As `pick`, but mostly the first item, so that calls meet on one key. */
  key<T>(items: readonly T[]): T;
  /** A number that no other call on this adapter has, for content that tells writes apart. */
  readonly serial: number;
  /** A name that only this sequence uses, such as `s3`. Put it into each scope. */
  readonly space: string;
  /** Other calls run at the same time. */
  readonly racing: boolean;
}

export interface ModelCall<State> {
  method: string;
  /** Plain data, which may hold given values. */
  args: readonly unknown[];
  /** The method is one of the case's clock, such as `advance`. */
  onClock?: boolean;
  /**
   * Changes `state`, which is its own to change, and returns the answer that is due. It may run
   * many times, on other states. `given` names a part of the adapter's real answer.
   */
  apply(state: State, given: (...path: (string | number)[]) => GivenValue): unknown;
}

/** Draws one call, or nothing where none makes sense in this state. */
export type ModelCommand<State> = (
  draw: ModelDraw,
  state: Readonly<State>,
) => ModelCall<State> | undefined;

/** What an adapter should do, as plain state. List a command twice to make it twice as likely. */
export interface PortModel<State, Adapter = object> {
  /** Plain JSON. */
  initial(): State;
  writes: readonly ModelCommand<State>[];
  reads: readonly ModelCommand<State>[];
  /** The writes and reads that must be atomic, for the history check. By default the writes. */
  races?: readonly ModelCommand<State>[];
  /** The port has no scope to put a `space` in, so each adapter gets one long sequence. */
  unscoped?: boolean;
  /** Methods to call, with no argument, on each new adapter. */
  setUp?: readonly string[];
  /** Told of each handle that is opened. */
  onOpen?(handle: Adapter): void;
}
