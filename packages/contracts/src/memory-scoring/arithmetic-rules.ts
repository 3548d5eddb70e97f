import { createHash } from "node:crypto";
import { HashEmbedder, reciprocalRankFusion } from "@portproof/core";
import { readMemoryTimestamp } from "@portproof/core/internal";
import { type Rule, rule } from "@portproof/kit";
import * as scoring from "@portproof/runtime";
import type { MemoryScoringShape } from "./shape.js";

type Row = [actual: unknown, expected: unknown];
type Rows = Row[] | Promise<Row[]>;

const NOW = new Date("2030-01-10T12:00:00Z");
const DAY_AGO = "2030-01-09T12:00:00Z";

function rounded(value: unknown): unknown {
  const round = (_: string, x: unknown): unknown =>
    typeof x === "number" ? Number(x.toFixed(12)) : x;
  return JSON.parse(JSON.stringify(value ?? null, round));
}

/** A rule about our own functions, as results beside the answers written out. */
function table(id: string, title: string, rows: () => Rows): Rule<MemoryScoringShape> {
  return rule<MemoryScoringShape>({
    id,
    title,
    mistake: "This is portproof's own arithmetic: no embedder can break it.",
    builtIn: true,
    cases: {
      async answers(t) {
        for (const [at, [actual, expected]] of (await rows()).entries()) {
          t.equal(rounded(actual), rounded(expected), `Row ${at + 1} has the written answer`);
        }
      },
    },
  });
}

function match(...args: Parameters<typeof scoring.matchCue>): unknown[] {
  const { score, matched } = scoring.matchCue(...args);
  return [score, ...matched];
}

function adjusted(fields: object): number | undefined {
  return scoring.ecphoryRank([{ name: "m", area: "auth", ...fields }], "auth", new Map(), NOW)[0]
    ?.score;
}

function ranked(similarities: Record<string, number>, fields = {}, policy = {}): unknown {
  const memories = Object.keys(similarities).map((name) => ({ name, ...fields }));
  const byName = new Map(Object.entries(similarities));
  const ranking = scoring.ecphoryRank(memories, "query", byName, NOW, policy);
  return ranking.map(({ name, score }) => [name, score]);
}

function fusedPair(): ReturnType<typeof scoring.fuseRecall> {
  const hits = [
    { name: "a", score: 9, extra: 1 },
    { name: "b", score: 8 },
  ];
  const memories = [{ name: "a" }, { name: "b" }, { name: "no-hit", area: "query" }];
  const similarities = new Map(Object.entries({ a: -0.2, b: 0.8 }));
  return scoring.fuseRecall(hits, memories, "query", similarities, NOW);
}

const instant = (value: unknown): unknown => readMemoryTimestamp(value)?.instant;
const used = { cuesHistory: [{ at: "2001-01-01" }] };
const recent = (count: number): object => ({ cuesHistory: Array(count).fill({ at: DAY_AGO }) });

export const arithmeticRules = [
  table("SCO-01", "a timestamp is ISO 8601, on the calendar, and UTC by default", () => [
    [
      ["1970-01-02", "1970-01-01T01:00", "1970-01-01T02:00:00.5+02:00"].map(instant),
      [86_400_000, 3_600_000, 500],
    ],
    [["", "1", "June 5", "2026-02-30", "2026-01-01T25:00", 5].map(instant), Array(6).fill(null)],
    [scoring.daysSinceRecall({ lastSurfaced: "2030-01-09" }, NOW), 1.5],
    [scoring.daysSinceRecall({ lastSurfaced: "2031-01-01" }, NOW), 0],
  ]),
  table("SCO-02", "live means `validFrom ≤ now < validTo`; a bad bound is open", () => [
    [scoring.isValidAt({ validFrom: "2030-01-10T14:00+02:00" }, NOW), true],
    [scoring.isValidAt({ validFrom: "2030-01-10T12:00:00.001Z" }, NOW), false],
    [scoring.isValidAt({ validTo: "2030-01-10T14:00+02:00" }, NOW), false],
    [scoring.isValidAt({ validFrom: "soon", validTo: "2001-02-30" }, NOW), true],
  ]),
  table("SCO-03", "confidence is the number, or 1, 3 or 5 for a tier, or else 1", () => [
    [
      [0, 2.5, "faint", "FIRM", "burning", "7", Number.NaN].map((x) =>
        scoring.confidenceOf({ confidenceScore: x }),
      ),
      [0, 2.5, 1, 3, 5, 1, 1],
    ],
  ]),
  table("SCO-04", "stability is `stabilityDays`, or follows confidence, or is 15", () => [
    [scoring.stabilityOf({ stabilityDays: 400, confidenceScore: 1 }), 400],
    [
      ["faint", "Firm", "burning", 0, 3, 7.5, 12, null].map((x) =>
        scoring.stabilityOf({ stabilityDays: 0, confidenceScore: x }),
      ),
      [5, 15, 45, 5, 10, 30, 45, 15],
    ],
  ]),
  table("SCO-05", "retention is exp(−days / stability)", () => [
    [[null, -1, 0, 30].map((days) => scoring.retention(15, days)), [1, 1, 1, Math.exp(-2)]],
    [scoring.retention(0, 0.1), Math.exp(-1)],
  ]),
  table("SCO-06", "`daysSinceRecall` is null before a recall, but for `ageUnrecalled`", () => [
    [scoring.daysSinceRecall({ createdAt: DAY_AGO, lastSurfaced: "" }, NOW), null],
    [scoring.daysSinceRecall({ createdAt: DAY_AGO }, NOW, { ageUnrecalled: true }), 1],
  ]),
  table("SCO-07", "strengthening grows stability up to the cap, and never shrinks it", () => [
    [[0, 10, 50, 100].map((stability) => scoring.strengthen(stability, 0)), [0.15, 15, 60, 100]],
    [scoring.strengthen(10, 10), 10 + 5 / Math.E],
  ]),
  table("SCO-08", "four affects weigh more than 1", () => [
    [
      ["surprise", "ominous", "regret", "triumph", "wistful", "constructor", undefined].map((x) =>
        scoring.affectFactor(x),
      ),
      [1.5, 1.4, 1.3, 1.2, 1, 1, 1],
    ],
    [
      ["joy", "regret", "triumph"].map((x) =>
        scoring.affectFactor(x, { affectFactors: { joy: 2, regret: 1 } }),
      ),
      [2, 1, 1.2],
    ],
  ]),
  table("SCO-09", "morning starts at 5, afternoon at 12, evening at 18 and night at 22", () => [
    [
      [4, 5, 11, 12, 17, 18, 21, 22].map(scoring.timeOfDay).join(),
      "night,morning,morning,afternoon,afternoon,evening,evening,night",
    ],
  ]),
  table("SCO-10", "a memory's type is its own, or procedural, episodic or semantic", () => [
    [scoring.classifyMemory({ memoryType: "lore", summary: "never" }), "lore"],
    [scoring.classifyMemory({ memoryType: " ", area: "Epic/1", body: "NÃO, isso" }), "procedural"],
    [
      scoring.classifyMemory({ area: "ROADMAP/q3", summary: "developer mustard émust" }),
      "episodic",
    ],
    [scoring.classifyMemory({ area: "features", title: "never" }), "semantic"],
  ]),
  table("SCO-11", "a memory's text is its area, title, summary and body", () => [
    [scoring.memoryText({ body: "B\n", summary: "S", title: "", area: "A", owner: "O" }), "A S B"],
  ]),
  table("SCO-12", "the cosine is not clamped, and is 0 for a zero vector", () => [
    [scoring.cosine([3, 4], [-4, -3]), -0.96],
    [scoring.cosine([0, 0], [1, 2]), 0],
    [scoring.cosine([1, 1, 1], [1, 1, 1]) > 1, true],
  ]),
  table("SCO-13", "an area scores in full if it or the cue holds the other", () => [
    [match({ area: "Feature/log_in" }, { query: "IN-log" }), [0.55, "area"]],
    [match({ area: "auth" }, { query: "x", area: "the auth flow" }), [0.55, "area"]],
    [
      match({ area: "x", encodingContext: { area: "a/b" } }, { query: "b c" }),
      [0.55 / 3, "areaPartial"],
    ],
  ]),
  table("SCO-14", "text scores in full for a substring, less for all the tokens", () => [
    [match({ summary: "Rank", title: "fusion" }, { query: " nk FUS " }), [0.55, "summary"]],
    [match({ summary: "rank", body: "fusion" }, { query: "fusion rank" }), [0.28, "summaryTokens"]],
    [match({ summary: "go" }, { query: "go" }), [0]],
    [match({ summary: "a rank," }, { query: "rank a" }), [0]],
  ]),
  table("SCO-15", "similarity scores by its weight, and is never a penalty", () => [
    [
      [0.5, -0.5, undefined].map((x) => match({}, { query: "query" }, x)),
      [[0.305, "semantic"], [0], [0]],
    ],
  ]),
  table("SCO-16", "a match is the best path, plus each shared circumstance", () => {
    const shared = { sourceRefs: ["r"], affect: "regret" };
    const memory = {
      area: "auth",
      summary: "auth",
      ...shared,
      encodingContext: { sourceRefs: [], coTopics: ["a", "b"], timeOfDay: "night" },
    };
    return [
      [
        match(memory, { query: "auth", coTopics: ["a"], timeOfDay: "night", ...shared }, 0.5),
        [0.9, "area", "coTopics", "sourceRefs", "affect", "timeOfDay"],
      ],
      [match({ affect: "neutral" }, { query: "query", affect: "neutral" }), [0]],
    ];
  }),
  table("SCO-17", "saturation comes first, then the novelty, recency and fidelity boosts", () => [
    [
      [{}, recent(2), recent(3), { ...recent(3), createdAt: DAY_AGO }].map(adjusted),
      [0.6, 0.55, 0.33, 0.43],
    ],
    [
      [1.1, 1.11, "burning"].map((confidenceScore) => adjusted({ ...used, confidenceScore })),
      [0.55, 0.6, 0.55],
    ],
    [adjusted({ ...used, createdAt: "2030-01-09T11:59:59.999Z" }), 0.55],
  ]),
  table("SCO-18", "ecphory keeps scores at the gate or above, best first and then by name", () => [
    [
      ranked({ "😀": 0.8, a: 0.8, "～": 0.8, B: 0.8, low: 0.4 }, used),
      ["B", "a", "～", "😀"].map((name) => [name, 0.488]),
    ],
    [ranked({ m: 1 }, used, { directThreshold: 0.61 }), [["m", 0.61]]],
    [ranked({ m: 0 }, { createdAt: DAY_AGO, confidenceScore: 9 }), []],
  ]),
  table("SCO-19", "fusion sums 1 / (60 + rank), from rank 1", () => [
    [
      reciprocalRankFusion([["a", "b"], ["b"]]),
      [
        { id: "b", score: 1 / 62 + 1 / 61 },
        { id: "a", score: 1 / 61 },
      ],
    ],
  ]),
  table("SCO-20", "fusing a recall reorders its hits, and adds and drops none", () => [
    [
      fusedPair().map(({ name, score }) => [name, score]),
      [
        ["b", 1 / 62 + 1 / 61],
        ["a", 1 / 61],
      ],
    ],
    [scoring.fuseRecall([], [{ name: "m", area: "query" }], "query", new Map(), NOW), []],
  ]),
  table("SCO-21", "a fused hit keeps its fields, and gains those that apply", () => [
    [
      fusedPair().map(({ score: _, ...fields }) => fields),
      [
        {
          name: "b",
          scoreRecall: 8,
          rankRecall: 2,
          rankEcphory: 1,
          scoreEcphory: 0.538,
          similarity: 0.8,
        },
        { name: "a", extra: 1, scoreRecall: 9, rankRecall: 1 },
      ],
    ],
  ]),
];

/** The hash embedder's non-zero slots for a text. */
async function slots(text: string): Promise<[number, number][]> {
  const [vector = []] = await new HashEmbedder().embed([text]);
  return [...vector.entries()].filter(([, value]) => !Object.is(value, 0));
}

function slotOf(word: string): [number, number] {
  const hex = createHash("sha256").update(word).digest("hex");
  const slot = Number(BigInt(`0x${hex.slice(0, 8)}`) % 384n);
  return [slot, Number.parseInt(hex.slice(8, 10), 16) % 2 ? 1 : -1];
}

export const hashRules = [
  table("SCO-25", "the hash embedder counts words, in any case and order", async () => [
    [await slots("Ｗalrus, ICE!"), await slots("ice walrus")],
  ]),
  table("SCO-26", "a word's SHA-256 picks its slot and its sign", () =>
    // The digest of "abc" starts with a set bit, which a signed read would get wrong.
    Promise.all(
      ["abc", "walrus", "ice"].map(
        async (word): Promise<Row> => [await slots(word), [slotOf(word)]],
      ),
    ),
  ),
  table("SCO-27", "a hash vector has length 1 in doubles, or is all zeros", async () => [
    [
      (await slots("ice ice walrus")).map(([, x]) => Math.abs(x)).sort(),
      [1 / Math.sqrt(5), 2 / Math.sqrt(5)],
    ],
    [await slots(""), []],
  ]),
  table("SCO-28", "words outside ASCII count", async () => [
    [
      await Promise.all(["cafe\u0301", "привет", "日本語"].map(slots)),
      ["café", "привет", "日本語"].map((word) => [slotOf(word)]),
    ],
    [await slots("?! 😀"), []],
  ]),
];
