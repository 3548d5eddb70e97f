import { type Contract, defineContract } from "@portproof/kit";
import { z } from "zod";
import { histories, sequences } from "./model.js";
import { concurrent, order, whole } from "./order-rules.js";
import { clearing, handlesAndOwnership, separate } from "./separation-rules.js";
import type { LogShape } from "./shape.js";

export const messageLogContract: Contract<LogShape> = defineContract<LogShape>({
  id: "message-log",
  title: "Chat histories, as agent frameworks keep them",
  methods: ["append", "read", "clear"],
  capabilities: z.object({
    last: z.boolean().default(false).describe("`read` serves `{ last: n }`."),
    parts: z.boolean().default(false).describe("Content may be a list of JSON parts."),
    strict: z
      .boolean()
      .default(false)
      .describe("Arguments and results are the caller's to change."),
  }),
  rules: [order, whole, concurrent, separate, clearing, handlesAndOwnership, sequences, histories],
});
