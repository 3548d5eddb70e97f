import type { Tag } from "./contract.js";
import type { Outcome } from "./execute.js";
import type { Failure } from "./failure.js";

/** Keys the member by which a fixture says that its adapters live in another process. */
export const REMOTE = Symbol.for("portproof.remote");

export interface Remote {
  /** Tag → what cases with that tag would need. They are reported as unsupported. */
  readonly lacks: Partial<Record<Tag, string>>;
  /** Runs outside the case's time limit. */
  beforeCase(): Promise<Failure | undefined>;
  afterCase(outcome: Outcome): Promise<Outcome>;
}

export function remoteOf(fixture: object): Remote | undefined {
  return Reflect.get(fixture, REMOTE);
}
