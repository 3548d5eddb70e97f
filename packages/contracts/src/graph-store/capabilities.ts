import { z } from "zod";

const flag = (about: string, initial = false): z.ZodDefault<z.ZodBoolean> =>
  z.boolean().default(initial).describe(about);

export const capabilities = z.object({
  filters: z
    .array(z.enum(["$eq", "$ne", "$gt", "$gte", "$lt", "$lte", "$in", "$nin"]))
    .readonly()
    .default(["$eq", "$ne", "$gt", "$gte", "$lt", "$lte"])
    .describe("The operators that a filter may use."),
  listNamespaces: flag("It lists namespaces.", true),
  maxDepth: z
    .enum(["truncate", "omit"])
    .default("truncate")
    .describe("Whether a listing cuts the namespaces that are too deep, or leaves them out."),
  semantic: flag("A search serves `query`, with the `index` that `create` is given."),
  recall: z
    .enum(["exact", "approximate"])
    .default("exact")
    .describe("Whether a `query` always finds the nearest items."),
  minRecall: z
    .number()
    .min(0.8)
    .max(1)
    .default(0.8)
    .describe("The share of the nearest items that an approximate store finds."),
  strict: flag("Opts in to the rules on aliasing, odd labels and values of mixed types."),
});
