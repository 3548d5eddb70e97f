import { constants } from "node:os";

// npx passes on the signal that the terminal has sent too, so one Ctrl-C arrives twice.
const ECHO_MS = 100;

export function exitStatusOf(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

/** Aborted by the first Ctrl-C, with the signal's name as its reason. A second ends the process. */
export function watchForInterruption(): AbortSignal {
  const controller = new AbortController();
  let firstAt = Number.POSITIVE_INFINITY;
  const onSignal = (signal: NodeJS.Signals): void => {
    if (performance.now() - firstAt > ECHO_MS) process.exit(exitStatusOf(signal));
    if (controller.signal.aborted) return;
    firstAt = performance.now();
    process.stderr.write("\nInterrupted: cleaning up. Press Ctrl-C again to end at once.\n");
    controller.abort(signal);
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, onSignal);
  return controller.signal;
}
