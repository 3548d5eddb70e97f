/** Under a suite, a stand-in whose calls a failure shows. Otherwise the object itself. */
export type Trace = <T extends object>(name: string, inner: T) => T;

/** Builds a port that speaks for its framework, whose promises are the `capabilities`. */
export function traced<Port extends object>(
  capabilities: object,
  build: (trace: Trace) => Port,
): Port {
  let current: Trace = (_, inner) => inner;
  const traceWith = (trace: Trace): void => {
    current = trace;
  };
  const port = build((name, inner) => current(name, inner));
  return Object.assign(port, { [Symbol.for("portproof.bridge")]: { capabilities, traceWith } });
}
