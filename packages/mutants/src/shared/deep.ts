import type { Mutant, Shape } from "@portproof/kit";

/**
 * Lets the generated rules search on until they find each fault, so that no catch depends on a lucky
 * seed. MOD-01's first case would use up that budget on a fault that takes a second handle.
 */
export function searchedDeeply<S extends Shape>(mutants: Mutant<S>[]): Mutant<S>[] {
  const skip = { "MOD-01/one-handle": "the case that reopens makes these calls too" };
  return mutants.map((one) => ({ ...one, fixture: { ...one.fixture, budgetMs: 120_000, skip } }));
}
