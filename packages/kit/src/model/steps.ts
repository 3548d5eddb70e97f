import type { Check } from "../contract.js";
import type { Shape } from "../fixture.js";
import type { ModelDraw } from "./model.js";

/** The choices behind one call. Any list of steps can be played, so any step can be left out. */
export interface Step {
  serial: number;
  sequence: number;
  reads: boolean;
  command: number;
  handle: number;
  /** The handle is closed and opened again before the call. */
  reopens: boolean;
  keys: number[];
  picks: number[];
}

export interface Batch {
  sequences: number;
  length: number;
  /** Of ten key choices, how many go to the first key. Sequences take these in turn. */
  focus: readonly number[];
}

// Every list of up to ten items divides it, so that each item is as likely as the next.
const CHOICES = 2520;
const STEPS_PER_REOPEN = 16;

/**
 * A fault that takes five calls of the right kinds hardly ever comes up among all kinds at once, so
 * most sequences keep to a few kinds of write and read (swarm testing). These are their numbers.
 */
const VARIETIES = [
  { writes: 3, reads: 1 },
  { writes: 4, reads: 2 },
  { writes: 3, reads: 1 },
  { writes: Number.POSITIVE_INFINITY, reads: Number.POSITIVE_INFINITY },
];

export async function generateSteps(seed: number, batch: Batch): Promise<Step[][]> {
  const { default: fc } = await import("fast-check");
  const choice = fc.nat(CHOICES - 1);
  const step = fc.record({
    reads: fc.nat(4).map((fifth) => fifth < 2),
    command: choice,
    handle: fc.nat(1),
    reopens: fc.nat(STEPS_PER_REOPEN - 1).map((one) => one === 0),
    keys: fc.array(fc.tuple(fc.nat(9), choice), { minLength: 5, maxLength: 5 }),
    picks: fc.array(choice, { minLength: 8, maxLength: 8 }),
    kind: choice,
  });
  const { sequences, length, focus } = batch;
  const drawn = fc.sample(step, { seed, numRuns: sequences * length, unbiased: true });
  const firstRead = drawn[0]?.command ?? 0;
  return Array.from({ length: sequences }, (_, sequence) => {
    const own = drawn.slice(sequence * length, (sequence + 1) * length);
    const variety = chosen(VARIETIES, sequence);
    const tenths = chosen(focus, sequence);
    return own.map((one, at) => {
      const { kind } = one;
      const like =
        own.filter(({ reads }) => reads === one.reads)[
          kind % variety[one.reads ? "reads" : "writes"]
        ] ?? one;
      return {
        reads: one.reads,
        reopens: one.reopens,
        serial: sequence * length + at + 1,
        sequence,
        // A sequence with one kind of read takes the next in turn, so that none is left out.
        command:
          one.reads && variety.reads === 1 ? firstRead + Math.floor(sequence / 2) : like.command,
        // There one handle only reads and the other only writes, so that the first is left behind.
        handle: variety.reads === 1 ? Number(one.reads) : one.handle,
        // Half of them repeat the very same choices, which is what a cache needs.
        picks: kind < CHOICES / 2 ? like.picks : one.picks,
        keys: one.keys.map(([tenth, key]) => (tenth < tenths ? 0 : key)),
      };
    });
  });
}

/** The cases of a rule share the steps of the quick pass. Keeping a long search's would only grow. */
export function stepsOfPass<S extends Shape>(
  t: Check<S>,
  seed: number,
  batch: Batch,
): Promise<readonly (readonly Step[])[]> {
  const generate = (): Promise<Step[][]> => generateSteps(seed, batch);
  return seed === t.seed ? t.once(`steps of ${JSON.stringify(batch)}`, generate) : generate();
}

export function chosen<T>(items: readonly T[], choice: number): T {
  return items[choice % items.length] as T;
}

export function drawFrom(step: Step, racing: boolean): ModelDraw {
  const from = (choices: number[]): ModelDraw["pick"] => {
    let used = 0;
    return (items) => chosen(items, chosen(choices, used++));
  };
  const { serial, sequence } = step;
  return { pick: from(step.picks), key: from(step.keys), serial, space: `s${sequence}`, racing };
}
