import { type Contract, defineContract } from "@portproof/kit";
import { z } from "zod";
import { flag } from "../shared/flag.js";
import { agreement } from "../shared/vectors.js";
import * as calls from "./call-rules.js";
import { queryRule } from "./query-rules.js";
import { served } from "./service.js";
import { service } from "./service-rules.js";
import type { EmbeddingShape } from "./shape.js";
import * as vectors from "./vector-rules.js";

const ofEmbed = [
  vectors.space,
  calls.onePerText,
  vectors.wellFormed,
  calls.stable,
  calls.bigBatch,
  calls.anyText,
  calls.noAliasing,
  vectors.nearness,
  calls.backendFailure,
  vectors.unitLength,
  vectors.multilingual,
];

export const embeddingContract: Contract<EmbeddingShape> = defineContract<EmbeddingShape>({
  id: "embedding",
  title: "Embedders, which turn texts into vectors",
  methods: ["embed"],
  capabilities: z.object({
    unitLength: flag("Every non-zero vector has length 1."),
    multilingual: flag("It tells texts apart in Cyrillic, Greek and space-separated CJK."),
    agreement,
    query: flag("It has `embedQuery`."),
    serviceDims: z
      .int()
      .min(0)
      .default(0)
      .describe("It is a client of `context.baseURL`, whose model has this width by default."),
    serviceBatch: z
      .int()
      .min(1)
      .optional()
      .describe("The most texts that this service takes at once."),
  }),
  optionalMethods: { query: ["embedQuery"] },
  // No address at all would send a vendor's client to its vendor.
  supplies: () => ({ baseURL: "portproof://declare-serviceDims" }),
  members: {
    failNext: {
      about: "`failNext(embedder)` makes the backend fail during the next call, retries included.",
    },
  },
  rules: [...[...ofEmbed, queryRule(ofEmbed)].map(served), service],
});
