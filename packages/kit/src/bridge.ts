/** What an adapter that wraps a framework's object keeps under `Symbol.for("portproof.bridge")`. */
export interface Bridge {
  /** What the framework promises. A fixture's own capabilities win over these. */
  readonly capabilities?: object;
  /** Told how to wrap the framework's object, so that a failure shows the calls made on it. */
  traceWith?(trace: <T extends object>(name: string, inner: T) => T): void;
}

export function bridgeOf(adapter: object): Bridge | undefined {
  return Reflect.get(adapter, Symbol.for("portproof.bridge"));
}
