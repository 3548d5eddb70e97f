import type { embeddingContract } from "@portproof/contracts";
import type { Variant } from "@portproof/kit";
import type { ShapeOf } from "../shared/specimens.js";
import { clientFixture } from "./backend.js";
import { retrying, serviceClient } from "./service-clients.js";

export const variants: Variant<ShapeOf<typeof embeddingContract>>[] = [
  { name: "splits-batches", fixture: clientFixture((backend) => backend.embed) },
  { name: "client-of-a-service", fixture: serviceClient() },
  { name: "waits-out-a-refusal", fixture: retrying },
  {
    name: "prefixes-queries",
    fixture: clientFixture((backend) => ({ embedQuery: (text) => backend.query(text) })),
  },
  {
    name: "unnormalised-float32",
    fixture: clientFixture(
      (backend) => async (texts) =>
        (await backend.embed(texts)).map((one) => Float32Array.from(one, (value) => value * 40)),
      { multilingual: true },
    ),
  },
  {
    name: "refuses-blank-and-huge",
    fixture: clientFixture((backend) => async (texts) => {
      if (texts.some((text) => !text.trim() || text.length > 8192)) throw new Error("400");
      return backend.embed(texts);
    }),
  },
  {
    name: "frozen-cache",
    fixture: clientFixture((backend) => {
      const cache = new Map<string, number[]>();
      return async (texts) => {
        const missing = [...new Set(texts)].filter((text) => !cache.has(text));
        for (const [at, vector] of (await backend.embed(missing)).entries()) {
          cache.set(missing[at] as string, Object.freeze(vector) as number[]);
        }
        return texts.map((text) => cache.get(text) as number[]);
      };
    }),
  },
  {
    // Like many real models: every cosine is high, and no two calls give quite the same numbers.
    name: "noisy-and-anisotropic",
    fixture: clientFixture(
      (backend) => {
        let draws = 0;
        return async (texts) =>
          (await backend.embed(texts)).map((one) =>
            one.map((value) => value + 0.1 + 0.008 * Math.sin((++draws) ** 2)),
          );
      },
      { agreement: 0.99, multilingual: true },
    ),
  },
];
