import type { EmbeddingPort } from "@portproof/core";
import { type Check, rule } from "@portproof/kit";
import { ecphoryRank, scoringPolicy } from "@portproof/runtime";
import { cosine } from "../shared/vectors.js";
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

async function embed(
  t: Check<MemoryScoringShape>,
  embedder: EmbeddingPort,
  texts: string[],
): Promise<number[][]> {
  const vectors = await t.resolves(() => embedder.embed([...texts]), "Plain English is accepted");
  const widths = Array.from(vectors ?? [], (vector) => vector?.length);
  t.equal(
    widths,
    texts.map(() => embedder.dims),
    "There is one vector of `dims` numbers per text",
  );
  return vectors.map((vector) => Array.from(vector));
}

/** The query's cosines, from one batch as in a recall. */
async function cosinesOf(
  t: Check<MemoryScoringShape>,
  embedder: EmbeddingPort,
  set: (typeof SETS)[number],
): Promise<{ paraphrase: number; unrelated: number }> {
  const [query = [], unrelated = [], text = []] = await embed(t, embedder, [
    set.query,
    set.unrelated,
    set.text,
  ]);
  return { paraphrase: cosine(query, text), unrelated: cosine(query, unrelated) };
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
        t.ok(
          cosines.every((value) => value >= t.capabilities.agreement),
          "A text agrees with itself",
          {
            expected: `cosines of at least ${t.capabilities.agreement} for "${text}", moved and alone`,
            actual: cosines,
          },
        );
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
      for (const set of SETS) {
        const [text = [], near = [], far = []] = await embed(t, embedder, [
          set.text,
          set.query,
          set.unrelated,
        ]);
        const cosines = { paraphrase: cosine(text, near), unrelated: cosine(text, far) };
        t.ok(cosines.paraphrase > cosines.unrelated, "The paraphrase is strictly closer", {
          expected: `"${set.query}" closer to "${set.text}" than "${set.unrelated}" is`,
          actual: cosines,
        });
      }
    },
  },
});

export const clearsTheBar = rule<MemoryScoringShape>({
  id: "SCO-24",
  title: "a paraphrase is similar enough to call up an old memory (a cosine of 0.41 by default)",
  mistake: "The model's cosines are too low for the gate. Use another, or raise `cosineWeight`.",
  cases: {
    async gate(t) {
      const embedder = await t.create();
      const policy = scoringPolicy(t.fixture.policy);
      const bar = ((policy.directThreshold - policy.noveltyBoost) / policy.cosineWeight).toFixed(2);
      for (const set of SETS) {
        const memories = [
          { name: "decoy", summary: set.unrelated, createdAt: "2001-01-01" },
          { name: "target", summary: set.text, createdAt: "2001-01-01" },
        ];
        const calledUp = (similarities: [string, number][]): string[] =>
          ecphoryRank(memories, set.query, new Map(similarities), t.clock.now(), policy).map(
            (x) => x.name,
          );
        t.equal(
          calledUp([]),
          [],
          "Under this policy, nothing passes the gate without a similarity",
        );
        const cosines = await cosinesOf(t, embedder, set);
        const [first] = calledUp([
          ["target", cosines.paraphrase],
          ["decoy", cosines.unrelated],
        ]);
        t.ok(first === "target", "The paraphrased memory passes the gate, ahead of the decoy", {
          expected: `a cosine of at least ${bar}, above the decoy's, for "${set.query}" and "${set.text}"`,
          actual: cosines,
        });
        t.note(`cosine ${cosines.paraphrase.toFixed(2)}, against a bar of ${bar}`);
      }
    },
  },
});
