import { performance } from "node:perf_hooks";
import type { Failure } from "@portproof/kit";
import { fieldsFor, type Split, servedSplit } from "./filters.js";
import type { Row, ValueType, VectorCase, VectorCheck, VectorField, VectorNeed } from "./shape.js";
import { Subject } from "./subject.js";
import { Trial } from "./trial.js";

const MOST_ROUNDS = 200;

/** What a case works with. */
export class Lab extends Trial {
  async open(rows: Row[] = [], extraFields: VectorField[] = []): Promise<Subject> {
    const labels = Object.entries(this.label).map(([name, value]) => ({
      name,
      type: typeof value as ValueType,
    }));
    const fields = [...fieldsFor(this.capabilities), ...labels, ...extraFields];
    const supplies = {
      dims: this.dims,
      fields: structuredClone(fields),
      embedder: this.embedder.port,
    };
    const subject = new Subject(this, await this.t.create(supplies), fields);
    if (rows.length > 0) await subject.write(rows);
    return subject;
  }

  /** From now on rows have a `label`, which is `inside` its filter until an update changes it. */
  labelled(): Split {
    const split = servedSplit(this.capabilities, "label");
    this.label = split.inside;
    return split;
  }

  /** An approximate store whose recall is in doubt is tried again, on fresh rows. */
  async run(play: (lab: Lab) => Promise<void>): Promise<void> {
    const { t, recall } = this;
    const { maxRows = Number.POSITIVE_INFINITY } = this.capabilities;
    const started = performance.now();
    for (let round = 1; round <= MOST_ROUNDS; round++) {
      await play(this);
      if (!recall.inDoubt) break;
      const next = (round + 1) / round;
      const affordable = this.written * next <= maxRows;
      if (affordable && (performance.now() - started) * next < 0.7 * t.timeoutMs) continue;
      if (!recall.tooFewProbes) break;
      const limit = affordable ? "timeoutMs" : "maxRows";
      t.skip(`recall fell short in ${round} rounds, too few to judge it. Raise ${limit}`);
    }
    recall.judge();
  }
}

export type Play = (lab: Lab) => Promise<void>;
export type Scenario = (t: VectorCheck) => Promise<void>;

export function scenario(play: Play): Scenario {
  return async (t) => {
    const lab = new Lab(t);
    try {
      await lab.run(play);
    } catch (error) {
      const failure: Failure | undefined = Object(error).failure;
      if (failure && lab.advice) failure.advice = lab.advice;
      throw error;
    }
  };
}

/** A case that rule set 2 added. */
export function added(needs: VectorNeed[], mistake: string | undefined, play: Play): VectorCase {
  return { since: 2, needs, mistake, check: scenario(play) };
}

export const needing = (need: VectorNeed, one: VectorCase): VectorCase => ({
  ...one,
  needs: [need, ...(one.needs ?? [])],
});

export const large = (one: VectorCase): VectorCase => ({ ...one, tags: ["large"] });

/** Makes the case again on fresh inputs while the fixture's `budgetMs` lasts. */
export function generated(play: Play): VectorCase {
  const check: Scenario = async (t) => {
    const end = performance.now() + t.budgetMs;
    let seed = t.seed;
    do await scenario(play)({ ...t, seed: seed++ });
    while (t.capabilities.maxRows === undefined && performance.now() < end);
  };
  return { tags: ["generated"], check };
}
