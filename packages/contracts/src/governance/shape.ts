import type { GovernanceSubject } from "@portproof/core";
import type { Fixture } from "@portproof/kit";

export interface GovernanceShape {
  adapter: GovernanceSubject;
  capabilities: {
    /** Also grade our conventions, on points that the published contract leaves open. */
    strict: boolean;
  };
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
