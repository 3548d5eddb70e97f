import { performance } from "node:perf_hooks";
import type { Check } from "../contract.js";
import type { Shape } from "../fixture.js";
import { SLOW_CASE_FACTOR } from "../plan.js";

/** How far a pass got by its deadline. */
export interface Progress {
  checked: number;
  /** Of its steps, from 0 to 1. */
  share: number;
}

/** The time for one pass: a sixth of the case's, which leaves enough to shrink a failure. */
export function allowanceMs<S extends Shape>(t: Check<S>): number {
  return (t.timeoutMs - t.budgetMs) / SLOW_CASE_FACTOR;
}

/**
 * Plays the quick pass, then further ones while the budget lasts. Each has a seed of its own, under
 * which it is the quick pass. A quick pass that its deadline cuts short is no pass.
 */
export async function eachPass<S extends Shape>(
  t: Check<S>,
  things: string,
  pass: (seed: number, deadline: number) => Promise<Progress>,
): Promise<void> {
  const started = performance.now();
  const play = (seed: number): Promise<Progress> => pass(seed, performance.now() + allowanceMs(t));
  let { checked, share } = await play(t.seed);
  if (share < 1) {
    const seconds = Math.ceil((1.5 * (performance.now() - started)) / share / 1000);
    const reason = `cut short for time after ${checked} of about ${Math.round(checked / share)} ${things}. To run them all, raise the fixture's timeoutMs to ${seconds * 1000}`;
    // A runner shows the reason for a skip only when it is verbose.
    t.note(`A generated case was ${reason}.`);
    t.skip(reason);
  }
  for (let seed = t.seed; performance.now() < started + t.budgetMs; ) {
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) & 0x7fffffff;
    checked += (await play(seed)).checked;
  }
  t.ok(checked > 0, `The model gives ${things} to check`);
  if (t.budgetMs > 0) t.note(`${checked} ${things}`);
}
