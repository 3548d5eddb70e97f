import { createAssertions } from "./assertions.js";
import { CallLog } from "./calls.js";
import type { Check } from "./contract.js";
import { nextTurn, withDeadline, withinLimit } from "./deadline.js";
import { CaseFailure, CaseSkipped, CaseUnsupported, type Failure, failureFrom } from "./failure.js";
import type { Shape } from "./fixture.js";
import { Handles } from "./handles.js";
import { type Run, unmetNeeds } from "./plan.js";
import { forgetSecretVariables } from "./secrets.js";
import { printable, printableThroughout } from "./show.js";
import { routingUnhandledErrors } from "./strays.js";

/** How one case ran, before known failures are taken into account. */
export interface Outcome {
  failure?: Failure;
  unsupported?: string;
  skipped?: string;
  /** It was skipped only because it is newer than the fixture's rule set. */
  pinnedOut?: boolean;
  notes?: string[];
}

export const INTERRUPTED = "the run was interrupted";
// A call that is under way could write again after the clean-up, so it gets this long to end.
const WIND_DOWN_MS = 5_000;
// Made once, since taking its stack trace costs more than many cases do.
const ENDED = new DOMException("The case has ended", "AbortError");

export interface Execution<S extends Shape> {
  check(t: Check<S>): Promise<void>;
  timeoutMs: number;
  once: Check<S>["once"];
  onCall?: ((text: string) => void) | undefined;
  /** Gets a stray error that comes after the case has passed. */
  onLateStray(error: unknown): void;
}

function timedOut(timeoutMs: number, pending: string | undefined): CaseFailure {
  const summary = `The case did not finish within ${timeoutMs} ms`;
  const waiting = pending ? `: no answer from ${pending}` : "";
  return new CaseFailure({ kind: "timeout", summary: summary + waiting });
}

/** Says what happened, where the summary was only the promise that a call would be answered. */
function whoThrew({ kind, thrown, summary, expected }: Failure, calls: CallLog): Partial<Failure> {
  const method = thrown && ["assertion", "error"].includes(kind) && calls.thrower(thrown);
  if (!method) return {};
  const what = `${method} threw ${thrown}`;
  if (expected !== "no error") return kind === "error" ? { summary: what } : {};
  return { summary: what, expected: `no error: ${summary}`, actual: undefined };
}

/** Settles as `checking` does, or soon after the run is interrupted. */
async function unlessInterrupted(
  checking: Promise<void>,
  interruption: AbortSignal,
  stop: () => void,
): Promise<void> {
  if (!interruption.aborted) {
    await new Promise((resolve, reject) => {
      interruption.addEventListener("abort", resolve);
      checking.then(resolve, reject).then(() => interruption.removeEventListener("abort", resolve));
    });
  }
  if (!interruption.aborted) return;
  stop();
  await withinLimit(WIND_DOWN_MS, () => checking).catch(() => {});
  throw new CaseSkipped(INTERRUPTED);
}

/** Runs one case under its time limit, and cleans up however it ends. */
export async function executeCase<S extends Shape>(
  run: Run<S>,
  execution: Execution<S>,
): Promise<Outcome> {
  const { timeoutMs } = execution;
  const abort = new AbortController();
  const calls = new CallLog(execution.onCall);
  const handles = new Handles(run, calls, abort.signal);
  const outcome: Outcome = {};
  let asserted = false;
  let ended = false;

  const t: Check<S> = {
    ...createAssertions(() => {
      asserted = true;
    }),
    create: (supplies) => handles.create(supplies),
    namespace: (options) => handles.namespace(options),
    backend: () => handles.backend(),
    reopen: (handle, supplies) => handles.reopen(handle, supplies),
    dispose: (handle) => handles.dispose(handle),
    settle: (handle) => handles.settle(handle),
    unwrap: (handle) => handles.unwrap(handle),
    contextOf: (handle) => handles.contextOf(handle),
    has: (...needs) => unmetNeeds(run, { needs }).length === 0,
    defer: (cleanUp) => handles.defer(cleanUp),
    trace: (label, target) => calls.trace(label, target),
    once: execution.once,
    note: (text) => {
      outcome.notes = [...(outcome.notes ?? []), printable(text)];
    },
    unsupported: (capability) => {
      throw new CaseUnsupported(capability);
    },
    skip: (reason) => {
      throw new CaseSkipped(reason);
    },
    capabilities: run.capabilities,
    fixture: run.fixture,
    clock: handles.clock,
    signal: abort.signal,
    seed: run.seed,
    budgetMs: run.budgetMs,
    timeoutMs,
  };

  const record = (failure: Failure | undefined): void => {
    if (failure)
      outcome.failure ??= { calls: calls.lines(), ...failure, ...whoThrew(failure, calls) };
  };
  const onStray = (error: unknown): void => {
    if (!ended) record(failureFrom(error, "unhandled", "Nothing handled this:"));
    else if (!outcome.failure) execution.onLateStray(error);
  };

  const stop = (): void => {
    calls.close();
    abort.abort(ENDED);
  };

  forgetSecretVariables();
  await routingUnhandledErrors(onStray, async () => {
    try {
      await withDeadline(
        timeoutMs,
        () => unlessInterrupted((async () => execution.check(t))(), run.interruption, stop),
        () => timedOut(timeoutMs, calls.oldestPending),
      );
      if (!asserted) record({ kind: "error", summary: "The case asserted nothing" });
    } catch (error) {
      if (error instanceof CaseUnsupported) outcome.unsupported = error.message;
      else if (error instanceof CaseSkipped) outcome.skipped = error.message;
      else record(failureFrom(error, "error", "Unexpected"));
    }
    calls.close();
    if (outcome.failure?.kind === "timeout") abort.abort(ENDED);
    record(await handles.end(timeoutMs));
    abort.abort(ENDED);
    await nextTurn();
  });
  ended = true;
  if (outcome.failure) {
    // `create` may have loaded more variables.
    forgetSecretVariables();
    outcome.failure = printableThroughout(outcome.failure, ["kind"]);
  }
  return outcome;
}
