import type { GovernanceSubject } from "@portproof/core";
import type { Fixture } from "@portproof/kit";

export interface GovernanceShape {
  adapter: GovernanceSubject;
  capabilities: object;
  supplies: object;
  members: {
    /** A folder with `worlds/` and `vectors/`, to use in place of the built-in ones. */
    vectors?: string | undefined;
    /** The time limit of each call to the subject. 5,000 by default. */
    callTimeoutMs?: number | undefined;
  };
}

export type GovernanceFixture<A extends GovernanceSubject = GovernanceSubject> = Fixture<
  GovernanceShape,
  A
>;

/** The first case runs every vector, and each call already has a time limit of its own. */
export function withRunLimit<F extends object>(fixture: F): F {
  // A copy of a class instance would lose its methods.
  const plain = Object.getPrototypeOf(Object(fixture)) === Object.prototype;
  return plain ? { timeoutMs: 1_800_000, ...fixture } : fixture;
}
