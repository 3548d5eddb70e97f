import { performance } from "node:perf_hooks";
import type { Mismatch } from "./player.js";
import type { Step } from "./steps.js";

// Each try costs a `create`.
const MOST_TRIES = 500;
const FEW = 12;

function* shorter(steps: Step[]): Generator<Step[]> {
  const last = steps.at(-1) as Step;
  if (steps[0]?.sequence !== last.sequence) {
    yield steps.filter(({ sequence }) => sequence === last.sequence);
  }
  for (let size = Math.floor(steps.length / 2); size > 0; size = Math.floor(size / 2)) {
    for (let at = 0; at + size < steps.length; at += size) yield steps.toSpliced(at, size);
  }
}

/** Calls that undo each other, such as a write and its delete, can only go together. */
function* withoutPairs(steps: Step[]): Generator<Step[]> {
  if (steps.length > FEW) return;
  for (let one = 0; one < steps.length - 1; one++) {
    for (let other = one + 1; other < steps.length - 1; other++) {
      yield steps.filter((_, at) => at !== one && at !== other);
    }
  }
}

function* plainer(steps: Step[]): Generator<Step[]> {
  const changes: ((step: Step) => Step | false)[] = [
    (step) => step.reopens && { ...step, reopens: false },
    (step) => step.handle > 0 && { ...step, handle: 0 },
    (step) => step.keys.some(Boolean) && { ...step, keys: [0] },
    (step) => step.picks.some(Boolean) && { ...step, picks: [0] },
  ];
  for (const change of changes) {
    const changed = steps.map(change);
    if (changed.filter(Boolean).length > 1)
      yield changed.map((one, at) => one || (steps[at] as Step));
    for (const [at, one] of changed.entries()) if (one) yield steps.with(at, one);
  }
}

/** Leaves out calls, and makes the rest plainer, for as long as a fresh adapter still goes wrong. */
export async function shrink<State>(
  found: Mismatch<State>,
  retry: (steps: Step[]) => Promise<Mismatch<State> | undefined>,
  deadline: number,
): Promise<Mismatch<State>> {
  const tried = new Set<string>();
  const improve = async ({ played }: Mismatch<State>): Promise<Mismatch<State> | undefined> => {
    for (const candidates of [shorter, plainer, withoutPairs]) {
      for (const steps of candidates(played.map(({ step }) => step))) {
        if (tried.size >= MOST_TRIES || performance.now() > deadline) return undefined;
        const id = JSON.stringify(steps);
        if (tried.has(id)) continue;
        tried.add(id);
        const again = await retry(steps);
        if (again) return again;
      }
    }
    return undefined;
  };
  let best = found;
  for (let next = await improve(best); next; next = await improve(best)) best = next;
  return best;
}
