import { setTimeout as sleep } from "node:timers/promises";
import type { SearchHit, SearchRecord } from "@portproof/core";
import { rule, show } from "@portproof/kit";
import { range } from "@portproof/probes";
import type { RecordSearchShape, SearchCheck } from "./shape.js";
import { filler } from "./words.js";
import { hitFor, label, type Play, scenario, type World } from "./world.js";

interface Placement {
  cosine: number;
  length?: number;
}

const PAIRS = [
  ["rankDense", "similarity"],
  ["rankLexical", "lexicalScore"],
] as const;

/** Indexes a record at each placement from a query, with which none shares a word. */
async function placed(
  w: World,
  placements: Placement[],
  queryLength = 1,
): Promise<{ records: SearchRecord[]; query: string }> {
  const query = w.wordAt(1, undefined, queryLength);
  const records = placements.map((placement, at) => {
    const text = w.wordAt(placement.cosine, query, placement.length);
    return w.record(`${at}-cosine-${placement.cosine}-length-${placement.length ?? 1}`, { text });
  });
  await w.index(...records);
  return { records, query };
}

/** Records that match a query to different degrees, behind better ones that the search cannot see. */
async function gradedHits(w: World): Promise<SearchHit[]> {
  const query = w.words();
  const [a, b] = query.split(" ");
  const texts = [
    `${a} ${w.words(2)}`,
    w.words(),
    `${query} ${w.words(1)}`,
    `${a} ${b} ${w.words(2)}`,
  ];
  const hidden = [{ kind: "draft" }, { tenant: "globex" }, { scope: `${w.scope}-annex` }, {}];
  await w.index(
    ...w.records("hidden", 4, (at) => ({ ...hidden[at], text: query })),
    w.record("hidden-3", { tenant: "acme" }),
    ...w.records("page", 4, (at) => ({ text: texts[at] })),
  );
  return w.search(query, { kind: "note", tenant: "acme" });
}

function expectFinite(t: SearchCheck, hits: SearchHit[]): void {
  const odd = hits.filter(
    ({ score, similarity }) => ![score, similarity ?? 0].every(Number.isFinite),
  );
  t.equal(odd, [], "A zero vector gives no NaN");
}

export const vectors = rule<RecordSearchShape>({
  id: "SRCH-28",
  title: "with no word in common, the nearest vector by cosine comes first",
  mistake: "Vectors are ranked by dot product or Euclidean distance, or in the wrong direction.",
  needs: ["embedder"],
  cases: {
    nearest: scenario(async (w) => {
      const { records, query } = await placed(w, [
        { cosine: 0.5 },
        { cosine: 0.8 },
        { cosine: -0.95 },
      ]);
      w.expectFirst(
        await w.search(query),
        records[1] as SearchRecord,
        "The nearest vector comes first",
      );
    }),
    "any-length": scenario(async (w) => {
      // The long, far vector wins by dot product, and the query-sized one by distance.
      const placements = [
        { cosine: 0.4, length: 30 },
        { cosine: 0.9, length: 0.05 },
        { cosine: 0.7, length: 3 },
      ];
      const { records, query } = await placed(w, placements, 3);
      w.expectFirst(
        await w.search(query),
        records[1] as SearchRecord,
        "A vector's length changes nothing",
      );
    }),
    "texts-that-start-alike": {
      since: 2,
      mistake: "Vectors are cached under the start of a text, or only a few words are embedded.",
      check: scenario(async (w) => {
        const [start, ofQuery] = [filler(180), "qq ".repeat(60)];
        const [a, b] = [w.wordAt(), w.wordAt()];
        const records = [a, b].map((query) =>
          w.record(query, { text: start + w.wordAt(0.9, query) }),
        );
        await w.index(...records);
        for (const record of records) {
          const hits = await w.search(ofQuery + record.name);
          w.expectFirst(hits, record, "A text's first 200 characters decide its vector");
        }
      }),
    },
    "typed-arrays-and-late-answers": {
      since: 2,
      mistake: "A Float32Array is taken for a plain array, or answers are joined as they arrive.",
      check: scenario(async (w) => {
        let calls = 0;
        w.embedder.interference = async (vectors) => {
          if (calls++ === 0) await sleep(5);
          return vectors.map((vector) => Float32Array.from(vector));
        };
        const queries = range(w.probes).map(() => w.wordAt());
        const records = queries.map((query) => w.record(query, { text: w.wordAt(0.9, query) }));
        await w.t.resolves(
          () => w.index(...records, ...w.records("other", 130)),
          "A Float32Array is a vector",
        );
        for (const record of records)
          w.expectFirst(await w.search(record.name), record, "Each record has its own vector");
      }),
    },
    "query-embedding": {
      since: 2,
      mistake: "A query goes to `embed`, though the embedder has `embedQuery`.",
      check: scenario(async (w, t) => {
        const { dims, modelId, embed } = w.embedder;
        const [asDocument, asQuery] = [w.wordAt(), w.wordAt()];
        const embedQuery = async (): Promise<number[]> => (await embed([asQuery]))[0] ?? [];
        await t.dispose(w.provider);
        w.provider = await t.create({ embedder: { dims, modelId, embed, embedQuery } });
        const [wrong, right] = [asDocument, asQuery].map((anchor) =>
          w.record(anchor, { text: w.wordAt(0.9, anchor) }),
        ) as [SearchRecord, SearchRecord];
        await w.index(wrong, right);
        w.expectFirst(await w.search(asDocument), right, "A query is embedded by `embedQuery`");
      }),
    },
    "many-zero-vectors": {
      mistake:
        "Zero vectors take up the dense plane's candidates, and are dropped only afterwards.",
      check: scenario(async (w) => {
        const zeros = range(60).map(() => ({ cosine: 0, length: 0 }));
        const { records, query } = await placed(w, [...zeros, { cosine: 0.2 }]);
        const hits = await w.search(query, { k: 1 });
        w.expectFirst(hits, records.at(-1) as SearchRecord, "Zero vectors crowd out no match");
      }),
    },
    "zero-vector": {
      mistake:
        "A zero vector's cosine is NaN or null, which sorts anywhere. Keep it out of the dense plane.",
      check: scenario(async (w, t) => {
        const zero = { cosine: 0, length: 0 };
        const { records, query } = await t.resolves(
          () => placed(w, [zero, { cosine: 0.2 }, zero, { cosine: 0.8 }, zero]),
          "A zero vector is accepted",
        );
        const [, weak, , strong] = records as [
          SearchRecord,
          SearchRecord,
          SearchRecord,
          SearchRecord,
        ];
        const hits = await w.search(query);
        expectFinite(t, hits);
        w.expectFirst(hits, strong, "A zero vector does not displace the best match");
        w.expectAmong(
          await w.search(query, { k: 2 }),
          weak,
          "A zero vector never outranks a positive cosine",
        );
        const zeroQuery = records[0]?.text ?? "";
        expectFinite(
          t,
          await t.resolves(() => w.search(zeroQuery), "A query with a zero vector is no error"),
        );
      }),
    },
  },
});

export const rawScores = rule<RecordSearchShape>({
  id: "SRCH-29",
  title: "each plane's rank and score mean what they say",
  mistake:
    "Ranks start at 0 or are counted before the filter, or a distance is reported as a score.",
  cases: {
    // No `needs`: a provider that reports these fields unasked is held to their meaning too.
    ranks: scenario(async (w, t) => {
      const hits = await gradedHits(w);
      const reports = (hit: SearchHit): boolean => PAIRS.flat().some((field) => hit[field] != null);
      const declared = t.capabilities.rawScores;
      if (!declared && !hits.some(reports)) t.unsupported("rawScores");
      w.expectCount(hits, 3, "The matching records are returned");
      if (declared)
        t.equal(
          hits.filter((hit) => !reports(hit)),
          [],
          "A hit names a plane that chose it",
        );
      for (const [rank, value] of PAIRS) {
        const chosen = hits.filter((hit) => hit[rank] != null || hit[value] != null);
        const rows = chosen.map((hit) => ({ [rank]: hit[rank], [value]: hit[value] }));
        const demand = (held: boolean, promise: string, expected: string): void =>
          t.ok(held, promise, { expected, actual: rows });
        const isPair = (hit: SearchHit): boolean => hit[rank] != null && hit[value] != null;
        demand(
          !declared || chosen.every(isPair),
          "A rank comes with its score",
          `${rank} and ${value}`,
        );
        const ranks = chosen.flatMap((hit) => hit[rank] ?? []);
        const inRange = ranks.every((one) => Number.isInteger(one) && one >= 1 && one <= 5);
        demand(inRange, "Ranks start at 1 and count only the visible set", "ranks from 1 to 5");
        const bound = value === "similarity" ? 1 + 1e-6 : Number.MAX_VALUE;
        const values = chosen.flatMap((hit) => hit[value] ?? []);
        const sane = values.every((one) => typeof one === "number" && Math.abs(one) <= bound);
        demand(
          sane,
          `${value} is in its range`,
          value === "similarity" ? "-1 to 1" : "finite numbers",
        );
        const byRank = chosen.filter(isPair).sort((a, b) => (a[rank] ?? 0) - (b[rank] ?? 0));
        const rises = byRank.some(
          (hit, at) => (hit[value] ?? 0) > (byRank[at - 1]?.[value] ?? Infinity),
        );
        demand(!rises, `${value} falls or stays level as ${rank} grows`, "no rise");
        const planeDeclared = t.capabilities[rank === "rankDense" ? "dense" : "lexical"];
        if (ranks.length === 0 && !(declared && planeDeclared)) continue;
        w.likely(ranks.includes(1), `The best visible record has ${rank} 1`, {
          expected: "a rank of 1",
          actual: rows,
        });
      }
    }),
    "similarity-is-cosine": {
      needs: ["embedder"],
      mistake: "`similarity` is a distance, a dot product, or a cosine rescaled to 0..1.",
      check: scenario(async (w, t) => {
        const placements = [
          { cosine: 0.9, length: 4 },
          { cosine: 0.35, length: 0.5 },
          { cosine: -0.6 },
        ];
        const { records, query } = await placed(w, placements, 2);
        const hits = await w.search(query);
        const reported = hits.filter((hit) => hit.similarity != null).length;
        if (!t.capabilities.rawScores && reported === 0) t.unsupported("rawScores");
        w.likely(reported > 0, "The dense plane's hits carry a similarity", {
          expected: "similarity",
          actual: hits,
        });
        for (const [at, record] of records.entries()) {
          const [actual, cosine] = [hitFor(hits, record)?.similarity, placements[at]?.cosine ?? 0];
          t.ok(actual == null || Math.abs(actual - cosine) <= 0.01, "`similarity` is the cosine", {
            expected: `${cosine}, within 0.01, for ${label(record)}`,
            actual,
          });
        }
      }),
    },
  },
});

export const fusion = rule<RecordSearchShape>({
  id: "SRCH-30",
  title: "`score` is the sum of 1 / (60 + rank) over the hit's ranks",
  mistake: "The fusion counts ranks from 0, uses another constant, or weights the planes.",
  needs: ["rrf"],
  cases: {
    "from-ranks": scenario(async (w, t) => {
      const hits = await gradedHits(w);
      w.expectCount(hits, 3, "The matching records are returned");
      for (const hit of hits) {
        const due = PAIRS.flatMap(([rank]) => hit[rank] ?? []).reduce(
          (sum, rank) => sum + 1 / (60 + rank),
          0,
        );
        t.ok(Math.abs(hit.score - due) <= 1e-6, "The score follows from the ranks", {
          expected: `a score of ${due}`,
          actual: hit,
        });
      }
    }),
    "by-words-alone": {
      needs: ["embedder", "lexical"],
      since: 2,
      mistake: "Word matches only re-rank the nearest vectors, so one that lies far off is lost.",
      check: scenario(async (w) => {
        const query = w.wordAt();
        const [near, far] = [w.wordAt(0.9, query), w.wordAt(-0.5, query)];
        const holder = w.record("holder", { text: `${far} ${query}` });
        await w.index(holder, ...w.records("nearer", 130, () => ({ text: near })));
        w.expectAmong(await w.search(query, { k: 2 }), holder, "The best of either plane is a hit");
      }),
    },
  },
});

export const noFloor = rule<RecordSearchShape>({
  id: "SRCH-32",
  title: "there is no relevance floor: weak matches are returned too",
  mistake:
    "A minimum score, often the backend's default, drops hits. That is the caller's decision.",
  needs: ["dense"],
  cases: {
    "unrelated-query": scenario(async (w) => {
      await w.index(...w.records("page", 6));
      const query = w.words();
      w.expectCount(await w.search(query, { k: 4 }), 4, "k: 4 of 6 unrelated records gives 4");
      w.expectCount(await w.search(query), 6, "k: 10 of 6 unrelated records gives 6");
    }),
    "opposite-vectors": {
      needs: ["embedder"],
      check: scenario(async (w) => {
        const { query } = await placed(w, [{ cosine: 0 }, { cosine: -0.5 }, { cosine: -1 }]);
        w.expectCount(await w.search(query), 3, "Cosines of 0 and below are returned");
      }),
    },
  },
});

/** Records are added at `place`, changed and deleted, while the same searches are watched. */
function unmovedBy(place: (w: World) => Partial<SearchRecord>): Play {
  return scenario(async (w) => {
    const [a, b] = w.words(2).split(" ");
    const texts = [`${a} ${a} ${b}`, `${a} ${w.words(5)}`, `${b} ${w.words(1)}`];
    const own = w.record("own", { tenant: "acme", text: `${a} ${w.words(2)}` });
    await w.index(own, ...w.records("page", 9, (at) => ({ text: texts[at] })));
    const measures = async (): Promise<Map<string, number>> => {
      const found = new Map<string, number>();
      for (const view of [{}, { tenant: "acme" }]) {
        for (const hit of await w.search(`${a} ${b}`, view)) {
          for (const field of ["score", ...PAIRS.flat()] as const)
            found.set(`The ${field} of ${label(hit)} for ${show(view)}`, hit[field] ?? 0);
        }
      }
      return found;
    };
    const before = await measures();
    w.likely(before.size > 0, "The matching records are returned", {
      expected: "hits",
      actual: [],
    });
    const foreign = w.records("page", 12, () => ({ ...place(w), text: `${a} ${w.words(20)}` }));
    for (const change of [
      () => w.index(...foreign),
      () => w.index(...foreign.map((one) => ({ ...one, text: `${b}` }))),
      () => w.delete(...foreign),
    ]) {
      await change();
      const after = await measures();
      for (const [what, due] of before) {
        const actual = after.get(what) ?? Number.NaN;
        const held = Math.abs(actual - due) <= 1e-6 * Math.abs(due);
        w.likely(held, "Records that a search cannot see leave its scores as they were", {
          expected: `${what} stays ${due}`,
          actual,
        });
      }
    }
  });
}

export const isolatedScores = rule<RecordSearchShape>({
  id: "SRCH-35",
  title: "the records of other tenants and scopes change no score or rank",
  mistake:
    "Word counts, the number of records or their mean length are taken over the whole index.",
  needs: ["isolatedScores"],
  since: 2,
  cases: {
    "other-tenant": unmovedBy(() => ({ tenant: "globex" })),
    "other-scope": unmovedBy((w) => ({ scope: `${w.scope}-annex` })),
  },
});
