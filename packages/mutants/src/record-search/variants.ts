import { createHash } from "node:crypto";
import type { RecordSearchFixture } from "@portproof/contracts";
import {
  HashEmbedder,
  invalidInput,
  type RecordSearchProvider,
  type SearchHit,
  tokenize,
} from "@portproof/core";
import type { Variant } from "@portproof/kit";
import { chunks, codedError } from "../shared/faults.js";
import { combined, eachHit, fixtureWith, HYBRID, onePlane, type SearchShape } from "./fixture.js";
import { type Change, type Row, type Steps, spaceOf } from "./provider.js";

const withoutRawScores = eachHit(({ scope, kind, name, title, score }): SearchHit => {
  const extras = { id: `${kind}/${name}`, highlights: [] };
  return { scope, kind, name, title, score: 100 + score * 1000, ...extras };
});

/** Misses the nearest record in one search of ten, as a graph index that ends in the wrong place would. */
const approximate: Change = ({ sound }) => ({
  async rank(plane, request) {
    const missed = createHash("md5").update(JSON.stringify(request)).digest().readUInt8(0) < 26;
    return plane === "dense" ? (await sound.rank(plane, request)).slice(missed ? 1 : 0) : [];
  },
});

/** Writes wait in a queue, and become visible only when the store settles. */
function eventuallyConsistent(): RecordSearchFixture {
  const queues = new WeakMap<RecordSearchProvider, (() => void)[]>();
  const delayed: Change = ({ self, sound }): Partial<Steps> => {
    const queue: (() => void)[] = [];
    queues.set(self, queue);
    return {
      put: (row) => void queue.push(() => sound.put(row)),
      remove: (ref) => void queue.push(sound.remove.bind(sound, { ...ref })),
    };
  };
  return {
    ...fixtureWith(delayed),
    settle(provider) {
      for (const apply of queues.get(provider)?.splice(0) ?? []) apply();
    },
  };
}

/** Stems, drops stop words, folds accents, matches prefixes and searches titles. */
const englishEngine: Change = ({ sound }) => ({
  wordsOf: (text) =>
    tokenize(text)
      .map((word) =>
        word
          .normalize("NFD")
          .replace(/\p{M}/gu, "")
          .replace(/(?<=...)(ing|ed|s)$/, ""),
      )
      .filter((word) => !["and", "or", "not", "to", "it", "s", "near"].includes(word)),
  rowsFor: async (records) =>
    (await sound.rowsFor(records)).map((row) => ({
      ...row,
      words: [...row.words, ...tokenize(row.title ?? "")],
    })),
  wordScore(query, { words }) {
    const held = query.filter((start) => words.some((word) => word.startsWith(start))).length;
    return held ? -1 / (held + 1 / (1 + words.length)) : undefined;
  },
  tieBreak: () => 0,
});

/** One call at a time, in small commits, with a prefix on what it embeds and a cut at 2,000 characters. */
const queuedAndPiecemeal: Change = ({ sound }) => {
  let last: Promise<unknown> = Promise.resolve();
  return {
    embed: (texts) => sound.embed(texts.map((text) => `passage: ${text.slice(0, 2000)}`)),
    check(record) {
      sound.check(record);
      if (
        Object.values(record).some((part) => part && (part.includes("\0") || !part.isWellFormed()))
      )
        throw codedError("invalid_input");
    },
    index(records) {
      const parts = chunks(structuredClone(records), 50);
      last = last
        .catch(() => {})
        .then(async () => {
          for (const part of parts) await sound.index(part);
        });
      return last;
    },
  };
};

/** Serves a new model beside the old, from the rows that were embedded with it. */
const spacesSideBySide: Change = ({ sound, embedder }) => ({
  open: () => {},
  put: (row) => sound.put({ ...row, space: spaceOf(embedder) } as Row),
  inScope: (row, request, plane) =>
    Reflect.get(row, "space") === spaceOf(embedder) && sound.inScope(row, request, plane),
});

const ownModel: Change = () => {
  const model = new HashEmbedder({ dims: 256 });
  return { embed: (texts) => model.embed(texts) };
};

/** Behind a gateway that takes 150 kB a request. Titles come back as they were given, empty too. */
const cappedRequests: Change = ({ sound }) => ({
  index: (records) =>
    JSON.stringify(records).length > 150_000
      ? Promise.reject(invalidInput("records", "is larger than 150 kB"))
      : sound.index(records),
  hitOf: (row, request) => ({ ...sound.hitOf(row, request), title: row.title }),
});

export const variants: Variant<SearchShape>[] = [
  { name: "hybrid", fixture: fixtureWith(spacesSideBySide) },
  {
    name: "lexical-only",
    fixture: fixtureWith(combined(onePlane("lexical"), englishEngine), { lexical: true }),
  },
  {
    name: "dense-only",
    fixture: fixtureWith(
      onePlane("dense", (cosine) => cosine - 1),
      { dense: true, embedder: true, dims: 32 },
    ),
  },
  { name: "own-embedder", fixture: fixtureWith(ownModel, { ...HYBRID, embedder: false }) },
  {
    name: "approximate",
    fixture: fixtureWith(combined(onePlane("dense"), approximate), {
      dense: true,
      embedder: true,
      dims: 64,
      recall: "approximate",
      minRecall: 0.85,
    }),
  },
  {
    name: "no-raw-scores",
    fixture: fixtureWith(combined(queuedAndPiecemeal, withoutRawScores), {
      dense: true,
      lexical: true,
      embedder: true,
      dims: 128,
    }),
  },
  { name: "small-requests-and-empty-titles", fixture: fixtureWith(cappedRequests) },
  { name: "eventually-consistent", fixture: eventuallyConsistent() },
];
