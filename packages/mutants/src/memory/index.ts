import type { MemoryFixture, memoryContract } from "@portproof/contracts";
import type { SearchRecord } from "@portproof/core";
import { InMemorySource } from "@portproof/in-memory";
import { thesaurusEmbedder } from "../memory-scoring/thesaurus.js";
import { roundTrip } from "../shared/faults.js";
import type { ShapeOf, Specimens } from "../shared/specimens.js";
import { mutants } from "./mutants.js";
import { logging, probeMutants } from "./probe-mutants.js";
import { stackWith, withSearch, withSource } from "./stacks.js";

const eventuallyConsistent: MemoryFixture = {
  ...withSearch((sound) => {
    const pending: SearchRecord[] = [];
    return {
      index: async (records) => pending.push(...structuredClone(records)),
      refresh: () => sound.index(pending.splice(0)),
    };
  }),
  settle: ({ search }) => Reflect.get(search as object, "refresh")(),
};

export const specimens: Specimens<ShapeOf<typeof memoryContract>> = {
  reference: { name: "InMemorySource with InMemorySearchProvider", ...stackWith({}) },
  mutants: [...mutants, ...probeMutants],
  variants: [
    { name: "no-provider", fixture: { create: () => ({ source: new InMemorySource() }) } },
    {
      name: "knows-synonyms-and-scrubs-its-log",
      fixture: { ...logging(true, thesaurusEmbedder), capabilities: { meaning: true } },
    },
    { name: "eventually-consistent-index", fixture: eventuallyConsistent },
    {
      name: "slow-source-with-write-alone",
      fixture: withSource((sound) => ({
        capabilities: { write: true },
        get: (key) => roundTrip().then(() => sound.get(key)),
        save: (scope, doc) => roundTrip().then(() => sound.save(scope, doc)),
      })),
    },
    {
      name: "words-only-with-negative-scores",
      fixture: withSearch((sound) => ({
        search: async (request) =>
          (await sound.search(request))
            .filter(({ lexicalScore }) => lexicalScore)
            .map(({ scope, kind, name, lexicalScore = 1 }) => ({
              scope,
              kind,
              name,
              score: -1 / lexicalScore,
            }))
            .sort((a, b) => b.score - a.score),
      })),
    },
  ],
};
