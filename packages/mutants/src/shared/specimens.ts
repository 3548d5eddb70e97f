import type { Contract, Fixture, Proof, Shape } from "@portproof/kit";

/** What the command has at hand for one contract. */
export interface Specimens<S extends Shape> extends Proof<S> {
  /** Graded when no subject is given. */
  reference: Fixture<S>;
}

export type ShapeOf<C> = C extends Contract<infer S> ? S : never;
