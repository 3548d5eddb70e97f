import { firstDifference } from "./compare.js";
import { CaseFailure, type Failure, originOf, rethrowIfEndOfCase } from "./failure.js";
import { codeOf, printable, show, showError } from "./show.js";

type Call<T> = () => T | PromiseLike<T>;

export type Attempt<T> =
  { ok: true; value: T } | { ok: false; error: unknown; code: string | undefined };

export interface Evidence {
  /** In words, such as "at most 3 hits". */
  expected: string;
  actual: unknown;
  /** What shows the failure again, such as the bytes that a server sent. */
  reproduction?: string;
}

/** In each, `promise` says what was due, as a sentence: "A deleted record is not found". */
export interface Assertions {
  /** Deep equality, blind to prototypes, key order and properties that are `undefined`. */
  equal(actual: unknown, expected: unknown, promise: string): void;
  ok(condition: unknown, promise: string, evidence?: Evidence): void;
  fail(promise: string, evidence?: Evidence): never;
  /** The call succeeds. Use it where "no error" is the promise: a bare throw catches no mutant. */
  resolves<T>(call: Call<T>, promise: string): Promise<T>;
  /** The call fails with one of these codes; with `[]`, in any way. Returns the error. */
  rejects(
    call: Call<unknown>,
    codes: string | readonly string[],
    promise: string,
  ): Promise<unknown>;
  /** Asserts nothing: for input that may be either served or refused. */
  attempt<T>(call: Call<T>): Promise<Attempt<T>>;
}

function broken(promise: string, details: Partial<Failure>): never {
  throw new CaseFailure({ kind: "assertion", summary: printable(promise), ...details });
}

function fail(promise: string, evidence?: Evidence): never {
  if (!evidence) broken(promise, {});
  const { expected, actual, reproduction } = evidence;
  broken(promise, { expected: printable(expected), actual: show(actual), reproduction });
}

async function attempt<T>(call: Call<T>): Promise<Attempt<T>> {
  try {
    return { ok: true, value: await call() };
  } catch (error) {
    rethrowIfEndOfCase(error);
    return { ok: false, error, code: codeOf(error) };
  }
}

function equal(actual: unknown, expected: unknown, promise: string): void {
  const found = firstDifference(actual, expected);
  if (!found) return;
  const whole = { expected: show(expected), actual: show(actual) };
  if (!found.path || whole.expected.length + whole.actual.length < 120) broken(promise, whole);
  const difference = `at ${printable(found.path)}: expected ${show(found.expected)}, got ${show(found.actual)}`;
  broken(promise, { ...whole, difference });
}

async function resolves<T>(call: Call<T>, promise: string): Promise<T> {
  try {
    return await call();
  } catch (error) {
    rethrowIfEndOfCase(error);
    const thrown = showError(error);
    broken(promise, { expected: "no error", actual: thrown, thrown, ...originOf(error) });
  }
}

async function rejects(
  call: Call<unknown>,
  codes: string | readonly string[],
  promise: string,
): Promise<unknown> {
  const allowed = [codes].flat();
  const expected = `a rejection${allowed.length ? ` with code ${allowed.join(" or ")}` : ""}`;
  const result = await attempt(call);
  if (result.ok) broken(promise, { expected, actual: `resolved to ${show(result.value)}` });
  if (allowed.length === 0 || allowed.includes(result.code ?? "")) return result.error;
  const actual = showError(result.error) + (result.code ? "" : " (it has no code)");
  broken(promise, { expected, actual, ...originOf(result.error) });
}

/** `onAssert` lets the engine refuse a case that checked nothing. */
export function createAssertions(onAssert: () => void): Assertions {
  const counted = <F extends (...args: never[]) => unknown>(assertion: F): F =>
    ((...args: never[]) => {
      onAssert();
      return assertion(...args);
    }) as F;
  return {
    equal: counted(equal),
    ok: counted((condition: unknown, promise: string, evidence?: Evidence) => {
      if (!condition) fail(promise, evidence);
    }),
    resolves: counted(resolves),
    rejects: counted(rejects),
    fail,
    attempt,
  };
}
