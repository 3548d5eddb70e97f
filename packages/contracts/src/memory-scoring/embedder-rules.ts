import type { EmbeddingPort } from "@portproof/core";
import { type Check, rule } from "@portproof/kit";
import { scoringPolicy } from "@portproof/runtime";
import { cosine } from "../shared/vectors.js";
import { MEANINGS } from "./meanings.js";
import type { MemoryScoringShape } from "./shape.js";

// A paraphrase shares words with its text, since the hash embedder knows nothing else.
const SETS = [
  {
    text: "back up the customer database every night before the migration",
    query: "before any migration take a nightly customer database back up",
    unrelated: "ripe mangoes make a sweet smoothie for breakfast",
  },
  {
    text: "the violin section rehearses the concerto on Tuesday evenings",
    query: "when is the Tuesday concerto rehearsal for the violin section",
    unrelated: "overdue invoices get a payment reminder after thirty days",
  },
  {
    text: "water the tomato plants early in the morning during hot weather",
    query: "in hot weather tomato plants need water each morning",
    unrelated: "our firewall blocks unknown traffic from public networks",
  },
];

type ScoringCheck = Check<MemoryScoringShape>;

async function embed(t: ScoringCheck, port: EmbeddingPort, texts: string[]): Promise<number[][]> {
  const vectors = await t.resolves(() => port.embed([...texts]), "Plain English is accepted");
  const widths = Array.from(vectors ?? [], (vector) => vector?.length);
  t.equal(widths, Array(texts.length).fill(port.dims), "Each text has a vector of `dims` numbers");
  return vectors.map((vector) => Array.from(vector));
}

/** The first text's cosine with each of the others. `asQuery` embeds it as a search does. */
async function cosinesOf(
  t: ScoringCheck,
  embedder: EmbeddingPort,
  texts: string[],
  asQuery: boolean,
): Promise<number[]> {
  const [first = [], ...others] = await embed(t, embedder, texts);
  const query =
    asQuery &&
    (await t.resolves(() => embedder.embedQuery?.(texts[0] ?? ""), "A query is accepted"));
  return others.map((other) => cosine(query ? Array.from(query) : first, other));
}

export const selfSimilar = rule<MemoryScoringShape>({
  id: "SCO-22",
  title: "a text agrees with itself, in any call and at any place in a batch",
  mistake: "Vectors are noisy, come back in another order, or depend on the rest of the batch.",
  cases: {
    async "two-calls"(t) {
      const embedder = await t.create();
      const texts = SETS.flatMap(({ text, unrelated }) => [text, unrelated]);
      const together = await embed(t, embedder, texts);
      const rotated = await embed(t, embedder, [...texts.slice(1), ...texts.slice(0, 1)]);
      for (const [at, text] of texts.entries()) {
        const others = [rotated.at(at - 1), ...(await embed(t, embedder, [text]))];
        const cosines = others.map((other) => cosine(together[at] ?? [], other ?? []));
        t.ok(Math.min(...cosines) >= t.capabilities.agreement, "A text agrees with itself", {
          expected: `cosines of at least ${t.capabilities.agreement} for "${text}", moved and alone`,
          actual: cosines,
        });
      }
    },
  },
});

export const paraphrase = rule<MemoryScoringShape>({
  id: "SCO-23",
  title: "a paraphrase is closer to a text than an unrelated text is",
  mistake: "Every text gets the same vector, or a checksum of the whole text.",
  cases: {
    async closer(t) {
      const embedder = await t.create();
      for (const { text, query, unrelated } of SETS) {
        const [near = 0, far = 0] = await cosinesOf(t, embedder, [text, query, unrelated], false);
        t.ok(near > far, "The paraphrase is strictly closer", {
          expected: `"${query}" closer to "${text}" than "${unrelated}" is`,
          actual: { paraphrase: near, unrelated: far },
        });
      }
    },
  },
});

async function passGate(t: ScoringCheck, asQuery: boolean): Promise<void> {
  const embedder = await t.create();
  const { directThreshold, noveltyBoost, cosineWeight } = scoringPolicy(t.fixture.policy);
  const bar = (directThreshold - noveltyBoost) / cosineWeight;
  t.ok(bar > 0, "Under this policy, nothing passes the gate without a similarity");
  for (const { text, query, unrelated } of SETS) {
    const [far = 0, near = 0] = await cosinesOf(t, embedder, [query, unrelated, text], asQuery);
    t.ok(near >= bar && near > far, "The paraphrased memory passes the gate, ahead of the decoy", {
      expected: `a cosine of at least ${bar.toFixed(2)}, above the decoy's, for "${query}" and "${text}"`,
      actual: { paraphrase: near, unrelated: far },
    });
    t.note(`cosine ${near.toFixed(2)}, against a bar of ${bar.toFixed(2)}`);
  }
}

export const clearsTheBar = rule<MemoryScoringShape>({
  id: "SCO-24",
  title: "a paraphrase is similar enough to call up an old memory (a cosine of 0.41 by default)",
  mistake: "The model's cosines are too low for the gate. Use another, or raise `cosineWeight`.",
  cases: {
    gate: (t) => passGate(t, false),
    "query-call": { since: 2, needs: ["embedQuery"], check: (t) => passGate(t, true) },
  },
});

export const byMeaning = rule<MemoryScoringShape>({
  id: "SCO-29",
  title: "a question is closest to its answer, though the two share no word",
  mistake: "The embedder counts words, as the hash embedder does. Use a trained model.",
  needs: ["meaning"],
  since: 2,
  cases: {
    async "no-shared-word"(t) {
      const embedder = await t.create();
      const texts = Object.values(MEANINGS).map(({ text }) => text);
      for (const [at, { query, text }] of Object.values(MEANINGS).entries()) {
        const actual = await cosinesOf(t, embedder, [query, ...texts], t.capabilities.embedQuery);
        const isClosest = actual.every((one, other) => other === at || one < (actual[at] ?? 0));
        const expected = `the highest cosine at place ${at + 1}, for "${text}"`;
        t.ok(isClosest, `"${query}" is closest to its answer`, { expected, actual });
      }
    },
  },
});
