import { rule, show } from "@portproof/kit";
import { replaces } from "./filters.js";
import { type Lab, type Scenario, scenario } from "./lab.js";
import type { Row, VectorStoreShape } from "./shape.js";
import type { Subject } from "./subject.js";

const UNDISTURBED = "The rows rank as before, and an odd one that was acknowledged comes last";

// Whether a NaN upsets a sort depends on where it stands.
const LAYOUTS = [
  { before: [45], after: [5] },
  { before: [35, 5], after: [45, 25] },
];

function wrongWidths(lab: Lab): number[][] {
  const vector = lab.atAngle(20);
  return [vector.slice(0, -1), [...vector, 0.5], []];
}

function notFinite(lab: Lab): number[][] {
  return [Number.NaN, Number.POSITIVE_INFINITY].map((value) => lab.atAngle(20).with(1, value));
}

function zero(lab: Lab): number[][] {
  return [lab.atAngle(0, 0)];
}

async function expectUndisturbed(lab: Lab, subject: Subject): Promise<void> {
  for (const k of [10, 1]) await subject.expectNearest({ vector: lab.atAngle(0), k }, UNDISTURBED);
}

/**
 * Writes the odd row between others, where it upsets a sort. If it is acknowledged, it must be found
 * again, and it ranks last: it has no nearness, or for the zero vector less than any other row here.
 */
function storing(vectorsOf: (lab: Lab) => number[][]): Scenario {
  return scenario(async (lab) => {
    const trials = vectorsOf(lab).flatMap((vector) =>
      LAYOUTS.map((layout) => ({ vector, ...layout })),
    );
    for (const { vector, before, after } of trials) {
      const subject = await lab.open(lab.rowsAt(before));
      const accepted = await subject.tryWrite([lab.row(vector)]);
      const odd = accepted ? (subject.rows.at(-1) as Row) : undefined;
      await subject.write(lab.rowsAt(after));
      const fits = vector.length === lab.dims;
      // The oracle ranks it as the zero vector. One of another width may answer no query of this.
      subject.rows = subject.rows.flatMap((row) => {
        if (row !== odd) return row;
        return fits ? { ...row, vector: lab.atAngle(0, 0) } : [];
      });
      if (odd && !fits) {
        const hits = await subject.ask(subject.everything());
        const own = await subject.tryAsk({ vector, k: 10 });
        const apart = !hits.some(({ id }) => id === odd.id) && own?.some(({ id }) => id === odd.id);
        lab.t.ok(apart, "A vector of the wrong width is not padded, cut, compared or lost", {
          expected: `a refusal of ${vector.length} numbers, in a store of width ${lab.dims}`,
          actual: { acknowledged: odd.id, hits: hits.map(({ id }) => id) },
        });
      }
      await expectUndisturbed(lab, subject);
    }
  });
}

function asking(vectorsOf: (lab: Lab) => number[][], mayAnswer: boolean): Scenario {
  return scenario(async (lab) => {
    const subject = await lab.open(lab.rowsAt([45, 5, 25]));
    for (const vector of vectorsOf(lab)) {
      const hits = (await subject.tryAsk({ vector, k: 10 })) ?? [];
      if (mayAnswer) subject.expectNoStranger(hits, undefined, "Only stored rows are hits");
      else lab.t.equal(hits, [], `The query ${show(vector)} is refused, or has no hits`);
    }
    await expectUndisturbed(lab, subject);
  });
}

/** If the store refuses the batch, nothing may have changed. What it accepts, other cases judge. */
function refusing(batchOf: (lab: Lab, stored: Row, odd: number[]) => Row[]): Scenario {
  return scenario(async (lab) => {
    let refused = false;
    for (const odd of [wrongWidths, notFinite, zero].map(
      (vectorsOf) => vectorsOf(lab)[0] as number[],
    )) {
      const subject = await lab.open(lab.rowsAt([45, 5, 25]));
      if (await subject.tryWrite(batchOf(lab, subject.rows[1] as Row, odd))) continue;
      refused = true;
      await subject.expectNearest({ vector: lab.atAngle(0), k: 10 }, "A refusal changes nothing");
    }
    if (!refused) lab.t.unsupported("a store that refuses some odd vector");
  });
}

export const oddInput = rule<VectorStoreShape>({
  id: "VEC-12",
  title: "an odd vector, an empty batch or `k: 0` is refused or handled, and disturbs nothing",
  mistake: "Vectors go to the backend unchecked. Check the width and the numbers before any write.",
  cases: {
    "wrong-width": storing(wrongWidths),
    "not-finite": storing(notFinite),
    "zero-vector": {
      mistake:
        "A zero vector's cosine is NaN, which sorts first or leaves the other rows unsorted.",
      check: storing(zero),
    },
    "wrong-width-query": asking(wrongWidths, false),
    "degenerate-query": asking((lab) => [...notFinite(lab), ...zero(lab)], true),
    "refused-batch": {
      mistake: "Rows are checked as they are written, so those before the odd one stay.",
      check: refusing((lab, _, odd) => [...lab.rowsAt([15]), lab.row(odd), ...lab.rowsAt([35])]),
    },
    "refused-rewrite": {
      needs: [replaces],
      mistake: "The old row is deleted before the new one is checked.",
      check: refusing((_, stored, vector) => [{ ...stored, vector }]),
    },
    "empty-batch": {
      mistake: "An empty batch resets the index, or fixes its width at that of no vector.",
      check: scenario(async (lab) => {
        const subject = await lab.open();
        await subject.tryWrite([]);
        await subject.write(lab.rowsAt([45, 5]));
        await subject.tryWrite([]);
        await expectUndisturbed(lab, subject);
      }),
    },
    "k-zero": {
      mistake: "A k of 0 is taken for none, and replaced by the default.",
      check: scenario(async (lab) => {
        const subject = await lab.open(lab.rowsAt([45, 5, 25]));
        await subject.tryAsk({ vector: lab.atAngle(0), k: 0 });
        await expectUndisturbed(lab, subject);
      }),
    },
  },
});
