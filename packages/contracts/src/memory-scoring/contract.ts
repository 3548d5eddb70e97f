import { type Contract, defineContract } from "@portproof/kit";
import { scoringPolicy } from "@portproof/runtime";
import { z } from "zod";
import { arithmeticRules, hashRules } from "./arithmetic-rules.js";
import { byMeaning, clearsTheBar, paraphrase, selfSimilar } from "./embedder-rules.js";
import type { MemoryScoringShape } from "./shape.js";

export const memoryScoringContract: Contract<MemoryScoringShape> =
  defineContract<MemoryScoringShape>({
    id: "memory-scoring",
    title: "The arithmetic of recall, and whether an embedder can drive it",
    methods: ["embed"],
    optionalMethods: { embedQuery: ["embedQuery"] },
    capabilities: z.object({
      embedQuery: z.boolean().default(false).describe("It has a call of its own for queries."),
      meaning: z.boolean().default(false).describe("It relates texts that share no word."),
      agreement: z
        .number()
        .min(0.99)
        .max(0.999)
        .default(0.999)
        .describe("The cosine from which two vectors count as the same, down to 0.99."),
    }),
    members: {
      policy: { about: "The policy that you pass to `createMemory`. It sets the bar of SCO-24." },
    },
    validate({ policy }) {
      try {
        scoringPolicy(policy);
        return undefined;
      } catch (error) {
        return (error as Error).message;
      }
    },
    rules: [...arithmeticRules, selfSimilar, paraphrase, clearsTheBar, ...hashRules, byMeaning],
  });
