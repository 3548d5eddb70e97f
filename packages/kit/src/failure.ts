import { printable, showError } from "./show.js";

/**
 * `assertion`: a broken promise. `error`: an unexpected throw. `setup` and `cleanup`: the fixture
 * failed. `unhandled`: a rejection or exception that nothing caught. `crash`: the process died.
 */
export type FailureKind =
  | "assertion"
  | "error"
  | "timeout"
  | "setup"
  | "cleanup"
  | "unhandled"
  | "crash"
  | "stale-known-failure";

export interface Failure {
  kind: FailureKind;
  summary: string;
  expected?: string;
  actual?: string;
  /** Where long values first differ. */
  difference?: string;
  /** The error, where a call threw that should have been answered. */
  thrown?: string;
  /** The capability that would settle a refusal that is by design, such as `ids: "uuid"`. */
  capability?: string;
  /** The line that threw, where that is known. */
  origin?: string;
  calls?: string[];
  /** Replaces the likely mistake, where the cause is known. */
  advice?: string;
  /** Overlapping calls that no order explains. */
  history?: TimedCall[];
  /** The source of a test that shows the failure. */
  reproduction?: string;
}

/** `start` and `end` are places in the order of events, not times. */
export interface TimedCall {
  client: number;
  call: string;
  result: string;
  start: number;
  end: number;
  /** Its answer is one of those that cannot all be right. */
  conflicts?: boolean;
}

const BRAND = Symbol.for("portproof.endOfCase");

/** Recognised by a brand, because a user's contract may have loaded its own copy of the kit. */
function branded(brand: string): new (message?: string) => Error {
  return class extends Error {
    readonly [BRAND] = brand;

    static override [Symbol.hasInstance](value: unknown): boolean {
      return Object(value)[BRAND] === brand;
    }
  };
}

/** Ends a case with a failure that is already described. */
export class CaseFailure extends branded("failure") {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.summary);
    this.failure = failure;
  }
}

export class CaseUnsupported extends branded("unsupported") {}

export class CaseSkipped extends branded("skipped") {}

/** Stops the body of a case that goes on after its time-out. */
export class CaseEnded extends branded("ended") {}

/** Throws again what the engine threw to end a case, so that no `catch` in a rule absorbs it. */
export function rethrowIfEndOfCase(error: unknown): void {
  const endings = [CaseFailure, CaseUnsupported, CaseSkipped, CaseEnded];
  if (endings.some((type) => error instanceof type)) throw error;
}

export function originOf(error: unknown): { origin?: string } {
  const stack = (error as Error | null | undefined)?.stack;
  const frame = typeof stack === "string" && /^\s+at (?!.*\(?node:)(.*:\d+.*)$/m.exec(stack)?.[1];
  return frame ? { origin: printable(frame) } : {};
}

export function failureFrom(error: unknown, kind: FailureKind, summary: string): Failure {
  if (error instanceof CaseFailure) return error.failure;
  const thrown = showError(error);
  return { kind, summary: `${summary} ${thrown}`, thrown, ...originOf(error) };
}
