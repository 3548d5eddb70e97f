import { type Contract, defineContract } from "@portproof/kit";
import { scoringPolicy } from "@portproof/runtime";
import { z } from "zod";
import { flag } from "../shared/flag.js";
import { agreement } from "../shared/vectors.js";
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
      embedQuery: flag("It has a call of its own for queries."),
      meaning: flag("It relates texts that share no word."),
      agreement,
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
