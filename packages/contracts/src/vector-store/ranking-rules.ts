import { rule } from "@portproof/kit";
import { range } from "@portproof/probes";
import { anyFilter, exact, replaces, scored, servedSplit } from "./filters.js";
import { generated, type Lab, type Scenario, scenario } from "./lab.js";
import type { Hit, Row, VectorStoreShape } from "./shape.js";

const NEAREST = "The hits are the nearest rows, best first";

export const nearestFirst = rule<VectorStoreShape>({
  id: "VEC-02",
  title: "hits are the nearest by the declared metric, best first",
  mistake: "The sort runs the wrong way or after the limit, or a second fetch loses the order.",
  cases: {
    "best-first": scenario(async (lab) => {
      const subject = await lab.open(lab.rowsAt([40, 85, 10, 70, 25, 55]));
      for (const k of [6, 2]) await subject.expectNearest({ vector: lab.atAngle(0), k }, NEAREST);
    }),
    "declared-metric": {
      mistake: "The index uses another metric, which agrees only on vectors of length 1.",
      check: scenario(async (lab) => {
        const shapes = [
          [5, 0.2],
          [15, 9],
          [30, 1],
          [45, 2.5],
          [60, 30],
          [75, 0.6],
        ] as const;
        const rows = shapes.map(([angle, length]) => lab.row(lab.atAngle(angle, length)));
        const subject = await lab.open(lab.shuffled(rows));
        for (const length of [1, 6, 0.1]) {
          for (const k of [6, 1]) {
            await subject.expectNearest({ vector: lab.atAngle(0, length), k }, NEAREST);
          }
        }
      }),
    },
    "negative-parts": {
      mistake: "The sign is lost: a similarity is squared, clamped at 0, or sorted as text.",
      check: scenario(async (lab) => {
        const subject = await lab.open(lab.rowsAt([130, -20, 170, 60, -100, 150, -115]));
        for (const k of [7, 3]) await subject.expectNearest({ vector: lab.atAngle(0), k }, NEAREST);
      }),
    },
    "close-rows": {
      mistake: 'Vectors or scores are rounded to a few digits. Or declare `recall: "approximate"`.',
      needs: [exact],
      check: scenario(async (lab) => {
        const subject = await lab.open(
          lab.shuffled(lab.rowsAt(range(12).map((at) => 45 + at / 50))),
        );
        await subject.expectNearest({ vector: lab.atAngle(0), k: 12 }, NEAREST);
      }),
    },
    "every-dimension": {
      mistake:
        "The last dimensions are left out, by a fixed width or by a loop that steps in fours.",
      check: scenario(async (lab) => {
        lab.dims = lab.capabilities.dims ?? 387;
        const leaning = (last: number): number[] =>
          lab.widened(range(lab.dims).map((at) => (at === 0 ? 1 : at === lab.dims - 1 ? last : 0)));
        const subject = await lab.open([0.5, -0.5, 0.1, 0.9].map((last) => lab.row(leaning(last))));
        for (const last of [1, -0.4])
          await subject.expectNearest({ vector: leaning(last), k: 4 }, NEAREST);
      }),
    },
    generated: generated(async (lab) => {
      const anyLength = (): number[] => lab.widened(lab.vector(), 0.5 + 2 * lab.random());
      const subject = await lab.open(range(150).map(() => lab.row(anyLength())));
      for (const at of range(50)) {
        await subject.expectNearest(
          { vector: anyLength(), k: [1, 5, 10][at % 3] as number },
          NEAREST,
        );
      }
    }),
  },
});

export function scoreIn(hits: Hit[], { id }: Row): number | undefined {
  return hits.find((hit) => hit.id === id)?.score;
}

export function expectSameScore(
  lab: Lab,
  promise: string,
  ...scores: (number | undefined)[]
): void {
  const [usual = Number.NaN, other = Number.NaN] = scores;
  const seen = scores.filter((score) => score !== undefined).length;
  lab.demand(seen / 2, "The row is found, with a score", {
    expected: "two scores",
    actual: scores,
  });
  if (seen < 2) return;
  // An approximate index may score a compressed copy of the vector.
  const slack = lab.capabilities.recall === "exact" ? 1e-4 : 1e-2;
  lab.t.ok(Math.abs(usual - other) <= slack * Math.max(1, Math.abs(usual)), promise, {
    expected: `a score of ${usual}`,
    actual: other,
  });
}

export const scores = rule<VectorStoreShape>({
  id: "VEC-03",
  title:
    "scores are finite, run in the declared direction, and depend on the row and the query alone",
  mistake: "Scores are scaled by the other hits, or made from a hit's place in the list.",
  needs: [scored],
  cases: {
    finite: {
      mistake: "A score of 0 is taken for none, or a distance of 0 is divided by.",
      check: scenario(async (lab) => {
        const subject = await lab.open([...lab.rowsAt([0, 90, 160]), ...lab.rows(10)]);
        for (const { vector } of subject.rows) {
          const hits = await subject.ask({ vector, k: 20 });
          lab.demand(Math.min(1, hits.length), "Rows are found", {
            expected: "hits",
            actual: hits,
          });
          const odd = hits.filter(({ score }) => !Number.isFinite(score));
          lab.t.equal(odd, [], "Every hit has a finite score");
        }
      }),
    },
    direction: {
      mistake: "A distance is handed on as a similarity, or the reverse. Or declare `score`.",
      check: scenario(async (lab) => {
        const subject = await lab.open(lab.rowsAt([0, 20, 40, 60, 80]));
        const hits = await subject.ask({ vector: lab.atAngle(0), k: 5 });
        const scores = subject.rows.flatMap((row) => scoreIn(hits, row) ?? []);
        const evidence = { expected: "five scores", actual: hits };
        lab.demand(scores.length / 5, "The rows are found, with scores", evidence);
        const sign = lab.capabilities.score === "similarity" ? 1 : -1;
        const strictly = scores
          .slice(1)
          .every((score, at) => sign * score < sign * (scores[at] as number));
        lab.t.ok(strictly, `A nearer row has a ${sign > 0 ? "higher" : "lower"} score`, {
          expected: `${sign > 0 ? "falling" : "rising"} scores, from the nearest row to the farthest`,
          actual: scores,
        });
      }),
    },
    "other-rows": scenario(async (lab) => {
      const subject = await lab.open(lab.rowsAt([30, 50]));
      const watched = [...subject.rows];
      const vector = lab.atAngle(0);
      const before = await subject.ask({ vector, k: 2 });
      const alone = await subject.ask({ vector, k: 1 });
      const [best] = watched as [Row];
      expectSameScore(lab, "k changes no score", scoreIn(before, best), scoreIn(alone, best));
      await subject.write(lab.rowsAt([5, 40, 85]));
      const after = await subject.ask({ vector, k: 10 });
      for (const row of watched) {
        expectSameScore(
          lab,
          "Other rows change no score",
          scoreIn(before, row),
          scoreIn(after, row),
        );
      }
    }),
    filtered: {
      needs: [anyFilter],
      mistake: "The path for filtered queries computes its scores in another way.",
      check: scenario(async (lab) => {
        const { filter, inside, outside } = servedSplit(lab.capabilities);
        const subject = await lab.open([...lab.rowsAt([40], inside), ...lab.rowsAt([10], outside)]);
        const query = { vector: lab.atAngle(0), k: 5 };
        const answers = [await subject.ask(query), await subject.ask({ ...query, filter })];
        const scores = answers.map((hits) => scoreIn(hits, subject.rows[0] as Row));
        expectSameScore(lab, "A filter changes no score", ...scores);
      }),
    },
    rewritten: {
      needs: [replaces],
      mistake: "A second upsert replaces the vector, and keeps the length cached for the first.",
      check: scenario(async (lab) => {
        const [row, twin] = [lab.row(lab.atAngle(20)), lab.row(lab.atAngle(20, 5))];
        const subject = await lab.open([row, twin]);
        const query = { vector: lab.atAngle(0), k: 5 };
        await subject.ask(query);
        await subject.write([{ ...twin, id: row.id }]);
        const hits = await subject.ask(query);
        const promise = "A rewritten row scores as a new row with its vector does";
        expectSameScore(lab, promise, scoreIn(hits, twin), scoreIn(hits, row));
      }),
    },
  },
});

const COUNT = "A query returns k hits, or every row where there are fewer";

function counting(k: number, rowsOf: (lab: Lab) => Row[]): Scenario {
  return scenario(async (lab) => {
    const subject = await lab.open(rowsOf(lab));
    const due = Math.min(k, subject.rows.length);
    for (const vector of [lab.atAngle(0), lab.vector(), lab.vector()]) {
      const hits = await subject.ask({ vector, k });
      subject.expectNoStranger(hits, undefined, COUNT);
      lab.demand(hits.length / due, COUNT, { expected: `${due} hits`, actual: hits.length });
    }
  });
}

export const count = rule<VectorStoreShape>({
  id: "VEC-04",
  title: "a query returns k hits, or every matching row where there are fewer",
  mistake: "A default limit, or the index's candidate list (40 in pgvector), caps the answer.",
  cases: {
    ...Object.fromEntries(
      [1, 10, 50, 100].map((k) => [`k-${k}`, counting(k, (lab) => lab.rows(k + 10))]),
    ),
    "fewer-rows": {
      mistake: "A k above the number of rows is an error, or the answer is padded up to it.",
      check: counting(10, (lab) => lab.rows(3)),
    },
    "far-rows": {
      mistake: "A default minimum score drops rows that are far from the query.",
      check: counting(10, (lab) => lab.rowsAt([0, 50, 90, 120, 170])),
    },
    "tied-rows": {
      mistake: "Hits are keyed by their score, or every row that ties with the last is returned.",
      check: counting(4, (lab) => lab.rowsAt([10, 30, 30, 30, 30, 30])),
    },
    "empty-store": {
      mistake: "The table or index is made by the first write, so a query before it fails.",
      check: scenario(async (lab) => {
        const subject = await lab.open();
        lab.t.equal(await subject.ask(subject.everything()), [], "An empty store gives no hits");
      }),
    },
  },
});
