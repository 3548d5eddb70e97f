import type { MemoryScoringFixture, memoryScoringContract } from "@portproof/contracts";
import { HashEmbedder, type Vector } from "@portproof/core";
import type { ShapeOf, Specimens } from "../shared/specimens.js";
import { thesaurusEmbedder } from "./thesaurus.js";

const hash = new HashEmbedder();

function embedding(
  embed: (texts: readonly string[]) => Promise<Vector[]>,
  dims = hash.dims,
): MemoryScoringFixture {
  return { create: () => ({ modelId: "stand-in", dims, embed }) };
}

function altered(
  alter: (vector: number[], text: string, place: number) => Vector,
): MemoryScoringFixture {
  return embedding(async (texts) =>
    (await hash.embed(texts)).map((x, at) => alter(x, texts[at] as string, at)),
  );
}

/** Ranks as the hash embedder does, with every cosine between two texts cut to about 0.4 of it. */
const lowCosines = embedding(async (texts) => {
  const own = await hash.embed(texts.map((text) => text.replaceAll(" ", "")));
  return (await hash.embed(texts)).map((vector, at) => [
    ...vector,
    ...(own[at] ?? []).map((x) => x * 1.2),
  ]);
}, 2 * hash.dims);

let draws = 0;

export const specimens: Specimens<ShapeOf<typeof memoryScoringContract>> = {
  reference: { name: "HashEmbedder", create: () => new HashEmbedder() },
  mutants: [
    {
      breaks: "SCO-22",
      name: "noisy",
      mistake: "leaves dropout on",
      fixture: altered((vector) => vector.map((x) => x + 0.02 * Math.sin((++draws) ** 2))),
    },
    {
      breaks: "SCO-22",
      name: "reorders-batch",
      mistake: "sorts a batch by length and never sorts it back",
      fixture: embedding((texts) => hash.embed(texts.toSorted((a, b) => a.length - b.length))),
    },
    {
      breaks: "SCO-22",
      name: "pools-padding",
      mistake: "averages in the padding of a batch",
      fixture: altered((vector, _, place) => vector.map((x) => x + 0.01 * place)),
    },
    {
      breaks: "SCO-23",
      name: "one-vector",
      mistake: "embeds a placeholder in place of the text",
      fixture: embedding((texts) => hash.embed(texts.map(() => "text"))),
    },
    {
      breaks: "SCO-23",
      name: "checksum",
      mistake: "hashes the whole text as one word",
      fixture: embedding((texts) => hash.embed(texts.map((text) => text.replaceAll(" ", "")))),
    },
    {
      breaks: "SCO-24",
      name: "under-the-bar",
      mistake: "ranks rightly, with cosines too low for the gate",
      fixture: lowCosines,
    },
    {
      breaks: "SCO-24",
      name: "gate-too-high",
      mistake: "is run under a policy whose gate it cannot reach",
      fixture: { ...altered((vector) => vector), policy: { directThreshold: 0.6 } },
    },
    {
      breaks: "SCO-24",
      name: "queries-in-another-space",
      mistake: "embeds queries with another model than texts",
      fixture: {
        create: () => ({
          modelId: "stand-in",
          dims: hash.dims,
          embed: (texts) => hash.embed(texts),
          embedQuery: async (text) => ((await hash.embed([text]))[0] ?? []).toReversed(),
        }),
      },
    },
    {
      breaks: "SCO-29",
      name: "hash-embedder",
      mistake: "counts shared words, and is declared to know meaning",
      fixture: { create: () => hash, capabilities: { meaning: true } },
    },
  ],
  variants: [
    {
      name: "knows-synonyms-and-prefixes-queries",
      fixture: {
        create: () => ({
          ...thesaurusEmbedder,
          embedQuery: async (text) => (await thesaurusEmbedder.embed([`query: ${text}`]))[0] ?? [],
        }),
        capabilities: { meaning: true },
      },
    },
    {
      name: "unnormalised-float32",
      fixture: altered((vector) => Float32Array.from(vector, (x) => x * 40)),
    },
    { name: "every-cosine-high", fixture: altered((vector) => vector.map((x) => x + 0.1)) },
    {
      name: "low-cosines-with-a-policy-to-suit",
      fixture: { ...lowCosines, policy: { cosineWeight: 1.5 } },
    },
  ],
};
