import { rule, show } from "@portproof/kit";
import { MANY, range } from "@portproof/probes";
import { lengthOf } from "../shared/vectors.js";
import { EACH_OPERATOR, trying } from "./filter-sets.js";
import { anyFilter, exact, has, replaces, servedSplit } from "./filters.js";
import { twins } from "./handle-rules.js";
import { added, type Lab, large } from "./lab.js";
import type { Filter, Hit, Row, VectorCase, VectorNeed, VectorStoreShape } from "./shape.js";
import { idsOf, type Subject } from "./subject.js";
import { unservedTrials } from "./unserved-rule.js";

type Look = (lab: Lab, subject: Subject, filter?: Filter, mayRefuse?: boolean) => Promise<void>;

/** Looks at a store after each kind of write that it has, beside another store with the same ids. */
function following(needs: VectorNeed[], look: Look): VectorCase {
  return added(
    needs,
    "Writes are counted and not rows, or a deleted row or another store's shows.",
    async (lab) => {
      const [, subject] = await twins(lab);
      await look(lab, subject);
      await subject.write(lab.rowsAt([90, 170]));
      await look(lab, subject);
      const [first, second] = subject.rows as [Row, Row];
      if (replaces.met(lab.capabilities)) await subject.write([{ ...lab.row(), id: first.id }]);
      await look(lab, subject);
      if (lab.capabilities.delete) await subject.remove([second.id]);
      await look(lab, subject);
    },
  );
}

/** For a read that takes a filter. */
function filtered(name: string, needs: VectorNeed[], look: Look): Record<string, VectorCase> {
  const each = trying([EACH_OPERATOR], async (subject, filter, _, lab) => {
    await look(lab, subject, filter);
    return true;
  });
  return {
    [`${name}-each-operator`]: { ...each, needs: [...needs, anyFilter] },
    [`${name}-unserved-filters`]: added(
      needs,
      "What the translation does not understand is left out.",
      async (lab) => {
        for (const trials of unservedTrials(lab)) {
          const subject = await lab.open();
          for (const { filter, rows } of trials) {
            await subject.write(rows);
            await look(lab, subject, filter, true);
          }
        }
      },
    ),
  };
}

function many(needs: VectorNeed[], look: Look): VectorCase {
  return large(
    added(needs, "The backend's page size or a default limit ends the answer.", async (lab) =>
      look(lab, await lab.open(lab.rows(MANY))),
    ),
  );
}

function expectRows(lab: Lab, subject: Subject, found: Hit[], due: Row[], promise: string): void {
  lab.t.equal(Array.isArray(found) ? idsOf(found).sort() : found, idsOf(due).sort(), promise);
  subject.expectCarried(found, promise);
}

const getting: Look = async (lab, subject) => {
  // Every id that was ever written, so also the deleted ones.
  const found = await subject.must("get", [...subject.everWritten]);
  expectRows(lab, subject, found, subject.rows, "get gives the rows that are known, and no others");
};

const listing: Look = async (lab, subject, filter, mayRefuse) => {
  const due = subject.matching(filter);
  const request = { limit: subject.rows.length + 5, ...(filter && { filter }) };
  if (mayRefuse && !(await lab.t.attempt(() => subject.call("list", request))).ok) return;
  const promise = `list gives the rows that match ${filter ? show(filter) : "no filter"}`;
  expectRows(lab, subject, await subject.must("list", request), due, promise);
  const limit = Math.min(2, due.length);
  const page = limit > 0 ? await subject.must("list", { ...request, limit }) : [];
  subject.expectNoStranger(page, filter, promise);
  lab.t.equal(page.length, limit, `${promise}, up to its limit`);
};

export const withoutVector = rule<VectorStoreShape>({
  id: "VEC-24",
  title: "`get` gives exactly the known rows, and `list` up to its limit of the rows that match",
  mistake: "A listing is a search for a made-up vector, or applies its limit before its filter.",
  cases: {
    "get-follows-writes": following(["get"], getting),
    "get-some": added(["get"], "An empty list is read as no condition.", async (lab) => {
      const subject = await lab.open(lab.rows(5));
      for (const due of [subject.rows.slice(3, 4), subject.rows.slice(1, 4).reverse(), []]) {
        expectRows(
          lab,
          subject,
          await subject.must("get", idsOf(due)),
          due,
          "get gives the rows that it names",
        );
      }
    }),
    "get-1025-rows": many(["get"], getting),
    "list-follows-writes": following(["list"], listing),
    ...filtered("list", ["list"], listing),
    "list-1025-rows": many(["list"], listing),
  },
});

const counting: Look = async (lab, subject, filter, mayRefuse) => {
  const args: [Filter?] = filter ? [filter] : [];
  if (mayRefuse && !(await lab.t.attempt(() => subject.call("count", ...args))).ok) return;
  const promise = `count gives the number of rows${filter ? ` that match ${show(filter)}` : ""}`;
  lab.t.equal(await subject.must("count", ...args), subject.matching(filter).length, promise);
};

export const counted = rule<VectorStoreShape>({
  id: "VEC-25",
  title: "`count` gives the number of live rows in this store, or of those that match",
  mistake: "The number is an estimate, comes back as text, or ignores the filter.",
  needs: [has("count")],
  cases: {
    "empty-store": added([], undefined, async (lab) => {
      await counting(lab, await lab.open());
    }),
    "follows-writes": following([], counting),
    ...filtered(
      "filtered",
      [{ name: "count: filtered", met: ({ count }) => count === "filtered" }],
      counting,
    ),
    "1025-rows": many([], counting),
  },
});

export const vectors = rule<VectorStoreShape>({
  id: "VEC-26",
  title: "with `includeVector` a hit carries its row's vector, and nothing else changes",
  mistake: "The vector comes back as text, rounded, or as the query's.",
  needs: ["includeVector"],
  cases: {
    "own-vector": added([], undefined, async (lab) => {
      const subject = await lab.open(
        range(6).map((at) => lab.row(lab.widened(lab.vector(), 1 + at))),
      );
      for (const _ of ["first", "again"]) {
        const query = { vector: lab.vector(), k: 4, includeVector: true };
        const hits = await subject.expectNearest(query, "Asking for vectors changes no hit");
        subject.expectCarried(hits, "Asking for vectors changes no hit");
        for (const { id, vector } of hits) {
          const written = (subject.rows.find((row) => row.id === id) as Row).vector;
          const scales = lab.capabilities.metric === "cosine" ? [1, lengthOf(written)] : [1];
          const isAt = (scale: number): boolean =>
            vector?.length === written.length &&
            written.every(
              (part, at) =>
                Math.abs(part - (vector[at] as number) * scale) < 1e-5 * lengthOf(written),
            );
          lab.t.ok(scales.some(isAt), "A hit's vector is the one written", {
            expected: show(written),
            actual: vector,
          });
        }
      }
    }),
  },
});

const similarity: VectorNeed = {
  name: "score: similarity",
  met: ({ score }) => score === "similarity",
};

/** The scale is the store's own, so thresholds are made from the scores that it gives. */
function above(mistake: string, thresholdsOf: (scores: number[]) => number[]): VectorCase {
  return added(["minScore", similarity], mistake, async (lab) => {
    const subject = await lab.open(lab.rowsAt([10, 40, 70, 110, 140]));
    const query = { vector: lab.atAngle(0), k: 10 };
    const all = await subject.expectNearest(query, "The rows are found");
    for (const minScore of thresholdsOf(all.map(({ score }) => Number(score)))) {
      const kept = idsOf(await subject.ask({ ...query, minScore }));
      const low = all.filter(
        ({ id, score }) => Number(score) < minScore - 1e-3 && kept.includes(id),
      );
      lab.t.equal(low, [], `No hit scores under a minScore of ${minScore}`);
      const due = idsOf(all.filter(({ score }) => Number(score) > minScore + 1e-3));
      const held = due.length === 0 ? 1 : due.filter((id) => kept.includes(id)).length / due.length;
      lab.demand(held, "The rows that score over minScore stay", {
        expected: show(due),
        actual: kept,
      });
    }
  });
}

export const cutOffs = rule<VectorStoreShape>({
  id: "VEC-27",
  title: "`minScore` cuts the hits at that score, and pages by `offset` join up",
  mistake: "`k` hits are fetched, and the offset is then taken from those.",
  cases: {
    "min-score": above("The threshold is compared with the distance, or is ignored.", (scores) =>
      scores.slice(1).map((score, at) => (score + (scores[at] as number)) / 2),
    ),
    "min-score-zero": above("A threshold of 0 is taken for none.", () => [0]),
    offset: added(["offset", exact], undefined, async (lab) => {
      const { filter, inside, outside } = servedSplit(lab.capabilities);
      const subject = await lab.open([
        ...lab.rowsAt([50, 10, 70, 30, 80], inside),
        ...lab.rowsAt([20, 60], outside),
      ]);
      for (const where of anyFilter.met(lab.capabilities) ? [{}, { filter }] : [{}]) {
        const query = { vector: lab.atAngle(0), ...where };
        const all = idsOf(await subject.expectNearest({ ...query, k: 10 }, "The rows are found"));
        for (const offset of [0, 2, 4, 6, 8]) {
          const page = idsOf(await subject.ask({ ...query, k: 2, offset }));
          lab.t.equal(
            page,
            all.slice(offset, offset + 2),
            `The page at offset ${offset} is that part of the answer`,
          );
        }
      }
    }),
  },
});
