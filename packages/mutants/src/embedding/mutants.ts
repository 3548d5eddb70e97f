import { createHash } from "node:crypto";
import type { embeddingContract } from "@portproof/contracts";
import type { Mutant } from "@portproof/kit";
import { mutantBuilder } from "../shared/building.js";
import { chunks, roundTrip } from "../shared/faults.js";
import type { ShapeOf } from "../shared/specimens.js";
import { BATCH_LIMIT, type Backend, clientFixture, DIMS, type Embed } from "./backend.js";

type EmbeddingMutant = Mutant<ShapeOf<typeof embeddingContract>>;

const mutant = mutantBuilder<ShapeOf<typeof embeddingContract>>()(clientFixture);

const zeros = (width = DIMS): number[] => new Array<number>(width).fill(0);

function cached(backend: Backend, keyOf: (text: string) => string, copy: boolean): Embed {
  const cache = new Map<string, number[]>();
  return async (texts) => {
    const fresh = await backend.embed(texts);
    return texts.map((text, at) => {
      const vector = cache.get(keyOf(text)) ?? (fresh[at] as number[]);
      cache.set(keyOf(text), vector);
      return copy ? [...vector] : vector;
    });
  };
}

export const mutants: EmbeddingMutant[] = [
  mutant("EMB-01", "learns-dims-late", "sets `dims` from the first answer", (backend) => {
    let dims = 0;
    return {
      get dims() {
        return dims;
      },
      async embed(texts) {
        dims = DIMS;
        return backend.embed(texts);
      },
    };
  }),
  mutant("EMB-01", "renames-model", "replaces `modelId` with the name in the answer", (backend) => {
    let modelId = "stand-in";
    return {
      get modelId() {
        return modelId;
      },
      async embed(texts) {
        modelId = "stand-in-2030-01";
        return backend.embed(texts);
      },
    };
  }),
  mutant(
    "EMB-02",
    "ignores-response-index",
    "pairs vectors with texts by their place in the response, not by the index each carries",
    (backend) => async (texts) => (await backend.embed(texts)).reverse(),
  ),
  mutant(
    "EMB-02",
    "sorts-by-length",
    "sorts the batch by length to save padding, and does not undo it",
    (backend) => (texts) => backend.embed(texts.toSorted((a, b) => a.length - b.length)),
  ),
  mutant(
    "EMB-02",
    "drops-repeats",
    "sends each distinct text once, and returns that shorter list",
    (backend) => (texts) => backend.embed([...new Set(texts)]),
  ),
  mutant("EMB-02", "cache-hits-first", "lists cached vectors before fresh ones", (backend) => {
    const seen = new Set<string>();
    return (texts) => {
      const reordered = texts.toSorted((a, b) => Number(seen.has(b)) - Number(seen.has(a)));
      for (const text of texts) seen.add(text);
      return backend.embed(reordered);
    };
  }),
  mutant(
    "EMB-02",
    "sends-empty-batch",
    "forwards an empty batch, which the backend refuses",
    (backend) => (texts) => (texts.length > 0 ? backend.embed(texts) : backend.request(texts)),
  ),
  mutant(
    "EMB-03",
    "decodes-numbers-as-base64",
    "decodes plain numbers as if they were bytes: zeros, a quarter as many",
    (backend) => async (texts) =>
      (await backend.embed(texts)).map((one) => new Float32Array(Uint8Array.from(one).buffer)),
  ),
  mutant("EMB-03", "wrong-dims", "declares another model's width", () => ({ dims: 1536 })),
  mutant(
    "EMB-03",
    "numbers-as-text",
    "splits a text answer at the commas and does not parse the parts",
    (backend) => async (texts) =>
      (await backend.embed(texts)).map((one) => one.map(String) as unknown as number[]),
  ),
  mutant(
    "EMB-03",
    "embeds-object-text",
    'wraps each text in an object, so the backend embeds "[object Object]"',
    (backend) => (texts) => backend.embed(texts.map((text) => String({ text }))),
  ),
  mutant("EMB-04", "shared-request", "keeps the pending texts in one field", (backend) => {
    let pending: readonly string[] = [];
    return async (texts) => {
      pending = texts;
      await roundTrip();
      return backend.embed(pending);
    };
  }),
  mutant("EMB-04", "growing-vocabulary", "numbers words as it first meets them", (backend) => {
    const ids = new Map<string, number>();
    const idOf = (word: string): string => `${ids.set(word, ids.get(word) ?? ids.size).get(word)}`;
    return (texts) => backend.embed(texts.map((text) => text.replace(/\S+/g, idOf)));
  }),
  mutant(
    "EMB-04",
    "pools-padding",
    "pads texts to the longest of the batch, and averages the padding in",
    (backend) => (texts) => {
      const longest = Math.max(...texts.map(({ length }) => length));
      return backend.embed(texts.map((text) => text + " pad".repeat((longest - text.length) / 40)));
    },
  ),
  mutant("EMB-04", "cache-key-prefix", "keys its cache on the first 256 characters", (backend) =>
    cached(backend, (text) => text.slice(0, 256), true),
  ),
  mutant("EMB-04", "cache-key-8-kb", "keys its cache on the first 8 kB", (backend) =>
    cached(backend, (text) => text.slice(0, 8192), true),
  ),
  mutant(
    "EMB-05",
    "oversized-batch-swallowed",
    "sends a batch over the backend's maximum, and answers its refusal with empty vectors",
    (backend) => (texts) => backend.request(texts).catch(() => texts.map(() => [])),
  ),
  mutant(
    "EMB-05",
    "first-page-only",
    "sends only as many texts as the backend takes",
    (backend) => (texts) => backend.embed(texts.slice(0, BATCH_LIMIT)),
  ),
  mutant(
    "EMB-05",
    "joins-parts-as-they-finish",
    "appends each part of a split batch when it arrives, and the short last part arrives first",
    (backend) => async (texts) => {
      const vectors: number[][] = [];
      const send = async (part: string[]): Promise<void> => {
        for (const _ of chunks(part, 20)) await roundTrip();
        vectors.push(...(await backend.request(part)));
      };
      await Promise.all(chunks(texts, BATCH_LIMIT).map(send));
      return vectors;
    },
  ),
  mutant(
    "EMB-06",
    "skips-blank-texts",
    "leaves blank texts out of the request and of the answer",
    (backend) => (texts) => backend.embed(texts.filter((text) => text.trim())),
  ),
  mutant(
    "EMB-06",
    "empty-vector-for-blank",
    "answers an empty text with a vector of width 0",
    (backend) => async (texts) =>
      (await backend.embed(texts)).map((vector, at) => (texts[at] ? vector : [])),
  ),
  mutant(
    "EMB-06",
    "vector-per-chunk",
    "cuts a long text into chunks, and returns a vector for each",
    (backend) => (texts) => backend.embed(texts.flatMap((text) => text.match(/.{1,8192}/gs) ?? "")),
  ),
  mutant(
    "EMB-06",
    "line-protocol",
    "sends one text per line, so a newline makes two",
    (backend) => (texts) => backend.embed(texts.flatMap((text) => text.split("\n"))),
  ),
  mutant(
    "EMB-06",
    "normalises-zero",
    "divides the zero vector by its length",
    (backend) => async (texts) =>
      (await backend.embed(texts)).map((one) => {
        const length = Math.hypot(...one);
        return one.map((value) => value / length);
      }),
  ),
  mutant(
    "EMB-06",
    "first-of-no-tokens",
    "reads the first token of a text that has none",
    (backend) => (texts) =>
      backend.embed(texts.filter((text) => (text.match(/[^\s\u200b]/) as string[])[0])),
  ),
  mutant(
    "EMB-07",
    "consumes-argument",
    "splits the batch with splice, which empties the caller's array",
    (backend) => (texts) => backend.embed((texts as string[]).splice(0)),
  ),
  mutant("EMB-07", "shares-cache", "returns the arrays that its cache holds", (backend) =>
    cached(backend, (text) => text, false),
  ),
  mutant("EMB-07", "reuses-buffer", "returns views into one output buffer", (backend) => {
    const buffer = new Float32Array(DIMS * 512);
    return async (texts) =>
      (await backend.embed(texts)).map((vector, at) => {
        buffer.set(vector, at * DIMS);
        return buffer.subarray(at * DIMS, (at + 1) * DIMS);
      });
  }),
  mutant(
    "EMB-08",
    "hashes-whole-text",
    "derives the vector from a checksum of the whole text",
    (backend) => (texts) =>
      backend.embed(texts.map((text) => createHash("md5").update(text).digest("hex"))),
  ),
  mutant("EMB-08", "queries-to-another-model", "embeds queries with the default model", (b) => ({
    embedQuery: async (text) => (await b.query(text)).reverse(),
  })),
  mutant(
    "EMB-09",
    "zeros-on-failure",
    "answers a failed request with zero vectors",
    (backend) => (texts) => backend.embed(texts).catch(() => texts.map(() => zeros())),
  ),
  mutant(
    "EMB-09",
    "drops-failed-part",
    "keeps the parts of a split batch that succeeded, and fails only if all did",
    (backend) => async (texts) => {
      if (texts.length <= BATCH_LIMIT) return backend.embed(texts);
      const parts = chunks(texts, BATCH_LIMIT).map((part) => backend.request(part).catch(() => []));
      return (await Promise.all(parts)).flat();
    },
  ),
  mutant("EMB-09", "poisoned-queue", "chains each call on the last, failed or not", (backend) => {
    let last: Promise<number[][]> = Promise.resolve([]);
    return (texts) => {
      last = last.then(() => backend.embed(texts));
      return last;
    };
  }),
  mutant("EMB-10", "cut-without-rescaling", "shortens vectors after normalising", (backend) => ({
    dims: 256,
    embed: async (texts) => (await backend.embed(texts)).map((vector) => vector.slice(0, 256)),
  })),
  mutant(
    "EMB-11",
    "ascii-only",
    "cleans texts with a pattern that knows only ASCII letters",
    (backend) => (texts) => backend.embed(texts.map((text) => text.replace(/\W+/g, " "))),
  ),
  mutant("EMB-12", "query-not-unwrapped", "answers a query with a list of one vector", (b) => ({
    embedQuery: (text) => b.embed([text]) as never,
  })),
  mutant("EMB-12", "one-cache-for-both", "leaves the role out of its cache's key", (backend) => {
    const embed = cached(backend, (text) => text.replace("query: ", ""), true);
    return { embed, embedQuery: async (text) => (await embed([`query: ${text}`]))[0] as number[] };
  }),
];
