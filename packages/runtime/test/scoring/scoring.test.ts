import { readFileSync } from "node:fs";
import { HashEmbedder } from "@portproof/core";
import * as scoring from "@portproof/runtime";
import { expect, test } from "vitest";
import { produce } from "../../../../scripts/goldens/sets/scoring.js";
import { camel, camelKeys, referenceJson } from "./outside.js";

async function similarity(a: string, b: string) {
  const [left = [], right = []] = await new HashEmbedder().embed([a, b]);
  return scoring.cosine(left, right);
}

const near = (x: unknown) => (typeof x === "number" ? expect.closeTo(x, 12) : x);

test("the 55 outside scoring cases match", async (context) => {
  const file = camelKeys(referenceJson(context, "dna/scoring/memory-scoring.json"));
  const answers: [unknown, unknown][] = [];
  const lists: Record<string, (c: typeof file) => unknown> = {
    ebbinghausRetention: (c) => scoring.retention(c.stabilityDays, c.daysSinceRecall),
    currentlyValid: (c) => scoring.isValidAt({ validTo: c.validTo }, new Date(c.now)),
    stabilityFromSpec: (c) => scoring.stabilityOf(c.spec),
    confidenceScoreNumeric: (c) => scoring.confidenceOf(c.spec),
    classifyMemoryType: (c) => scoring.classifyMemory(c.spec),
    engramText: (c) => scoring.memoryText(c.spec),
    timeOfDay: (c) => scoring.timeOfDay(c.hour),
    cosineSimilarityFake: (c) => similarity(c.textA, c.textB),
  };
  for (const [list, answer] of Object.entries(lists)) {
    for (const c of file[list]) answers.push([await answer(c), near(c.expected)]);
  }
  for (const c of file.scoreEngram) {
    const matched = c.expectedMatched.map((label: string) => camel(label).replace(/\(\d+\)$/, ""));
    answers.push([
      scoring.matchCue(c.engram.spec, c.cueCtx),
      { score: near(c.expectedScore), matched },
    ]);
  }
  for (const c of file.semanticRecallFusion) {
    const memories = c.engrams.map(({ name, spec }: typeof file) => ({ ...spec, name }));
    const cosines = new Map();
    for (const m of memories) cosines.set(m.name, await similarity(c.query, scoring.memoryText(m)));
    const fused = scoring.fuseRecall(c.hits, memories, c.query, cosines, new Date(c.now));
    answers.push([
      fused.map((hit) => [hit.name, hit.score, hit.similarity, hit.rankEcphory]),
      c.expectedOrder.map((n: string) => [
        n,
        near(c.expectedScores[n]),
        near(c.expectedSemantic[n]),
        c.expectedRankEcphory[n],
      ]),
    ]);
  }
  expect(answers).toHaveLength(55);
  for (const [actual, expected] of answers) expect(actual).toEqual(expected);
});

test("the 5 outside embeddings match exactly", async (context) => {
  const { dims, vectors } = referenceJson(context, "dna/embedding/fake-embedding-golden.json");
  expect(Object.keys(vectors)).toHaveLength(5);
  expect(await new HashEmbedder({ dims }).embed(Object.keys(vectors))).toEqual(
    Object.values(vectors),
  );
});

const frozen = (name: string) =>
  JSON.parse(
    readFileSync(new URL(`../../../../goldens/scoring/expected/${name}`, import.meta.url), "utf8"),
  );

test("changing any one constant of the policy, either way, fails the golden", () => {
  const golden = { "decay.json": frozen("decay.json"), "ecphory.json": frozen("ecphory.json") };
  expect(produce()).toEqual(golden);
  expect(golden["ecphory.json"].atTheGate[0].score).toBe(0.3);
  const { affectFactors, ageUnrecalled, ...numbers } = scoring.scoringPolicy();
  const changes = [-1, 1].flatMap((way) => [
    ...Object.entries(numbers).map(([key, x]) => ({
      [key]: x + way * (Number.isInteger(x) ? 1 : 1e-6),
    })),
    ...Object.entries(affectFactors).map(([key, x]) => ({
      affectFactors: { [key]: x + way * 1e-6 },
    })),
    { ageUnrecalled: !ageUnrecalled },
  ]);
  for (const policy of changes) expect(produce(policy), JSON.stringify(policy)).not.toEqual(golden);
});

test("SCO-12: unequal lengths, NaN and a misspelt constant are refused", () => {
  const refused = (field: string) => expect.objectContaining({ code: "invalid_input", field });
  expect(() => scoring.cosine([1], [1, 2])).toThrow(refused("b"));
  expect(() => scoring.cosine([1, Number.NaN], [1, 2])).toThrow(refused("a[1]"));
  expect(() => scoring.scoringPolicy({ rrfk: 1 } as never)).toThrow(refused("policy.rrfk"));
});
