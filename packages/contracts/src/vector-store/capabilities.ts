import { z } from "zod";
import { flag } from "../shared/flag.js";
import { OPERATORS, VALUE_TYPES, WIDE_OPERATORS } from "./filters.js";
import type { VectorStoreCapabilities } from "./shape.js";

const choice = <const Values extends [string, ...string[]]>(
  values: Values,
  about: string,
): z.ZodType<Values[number]> =>
  z
    .enum(values)
    .default(values[0] as never)
    .describe(about);

const choiceOrFlag = <const Values extends string[]>(
  values: Values,
  about: string,
): z.ZodType<Values[number] | "none" | boolean> =>
  z
    .literal(["none", ...values, false, true])
    .default("none" as never)
    .describe(about);

export const capabilities = z.object({
  metric: choice(["cosine", "l2", "dot"], "How nearness is measured."),
  score: choice(
    ["similarity", "distance", "none"],
    "Whether a better hit scores higher or lower. The scale is free.",
  ),
  ids: choice(
    ["any", "uuid", "assigned"],
    "The ids it takes. With `assigned`, `upsert` resolves to them in input order.",
  ),
  repeatedId: choice(["replace", "refuse", "append"], "What writing an id again does."),
  filters: z
    .array(z.enum([...OPERATORS, ...WIDE_OPERATORS]))
    .default(["eq", "and"])
    .describe("The operators served."),
  nestedFilters: flag("A group of conditions may hold another.", true),
  containsCase: choice(["sensitive", "insensitive"], "Whether `contains` minds letter case."),
  dims: z.int().min(2).optional().describe("The one width served. By default the suite chooses."),
  valueTypes: z
    .array(z.enum([...VALUE_TYPES, "null", "array", "object", "date"]))
    .refine(
      (types) => VALUE_TYPES.some((one) => types.includes(one)),
      "must hold string, number or boolean",
    )
    .default(["string"])
    .describe("The types that can be stored and filtered."),
  metadata: flag("Hits carry their row's metadata."),
  nestedMetadata: flag("Metadata may hold nulls, arrays and objects."),
  text: flag("Hits carry their row's text."),
  anyText: flag(
    "A text with U+0000 or a lone surrogate is stored, with or without that character.",
  ),
  embeds: flag(
    "It has `addTexts` and `queryText`, which use the `embedder` that `create` is given.",
  ),
  diverse: flag("It has `queryDiverse`."),
  delete: flag("It deletes by id."),
  deleteWhere: flag("It deletes by filter."),
  get: flag("It reads rows by id."),
  list: flag("It lists rows without a vector."),
  count: choiceOrFlag(["all", "filtered"], "What it counts. `true` is `all`."),
  update: choiceOrFlag(
    ["replace", "merge"],
    "What an update does with metadata. `true` is either.",
  ),
  updateWhere: flag("It updates by filter."),
  replaceWhere: flag("It replaces the rows that match a filter."),
  clear: flag("It removes every row."),
  index: flag("It creates, describes and drops its index."),
  includeVector: flag("A query can ask for its hits' vectors."),
  minScore: flag("A query can set a lowest score."),
  offset: flag("A query can pass over its first hits."),
  routes: (z.array(z.string()) as z.ZodType as z.ZodType<VectorStoreCapabilities["routes"]>)
    .default([])
    .describe("Other ways of making a call. A bridge declares them."),
  strict: flag("Opts in to the rules on aliasing, key syntax and error codes."),
  recall: choice(["exact", "approximate"], "Whether a query may miss some of the true neighbours."),
  minRecall: z
    .number()
    .min(0.8)
    .max(1)
    .default(0.8)
    .describe("The share of true neighbours that an approximate store returns."),
  maxRows: z
    .int()
    .min(1)
    .optional()
    .describe("The most rows that one case may write. A case that needs more is unsupported."),
});
