import { type Contract, defineContract } from "@portproof/kit";
import { z } from "zod";
import { flag } from "../shared/flag.js";
import * as deletes from "./delete-rules.js";
import * as filters from "./filter-rules.js";
import { DEFAULT_DIMS, fieldsFor, OPERATORS, VALUE_TYPES } from "./filters.js";
import * as handles from "./handle-rules.js";
import { sequences } from "./model.js";
import { oddInput } from "./odd-input-rule.js";
import * as ranking from "./ranking-rules.js";
import type { VectorStoreShape } from "./shape.js";
import * as strict from "./strict-rules.js";
import { unservedFilters } from "./unserved-rule.js";
import * as writes from "./write-rules.js";

const capabilities = z.object({
  metric: z.enum(["cosine", "l2", "dot"]).default("cosine").describe("How nearness is measured."),
  score: z
    .enum(["similarity", "distance", "none"])
    .default("similarity")
    .describe("Whether a better hit scores higher or lower. The scale is free."),
  ids: z
    .enum(["any", "uuid", "assigned"])
    .default("any")
    .describe("The ids it takes. With `assigned`, `upsert` resolves to them in input order."),
  repeatedId: z
    .enum(["replace", "refuse", "append"])
    .default("replace")
    .describe("What writing an id again does."),
  filters: z.array(z.enum(OPERATORS)).default(["eq", "and"]).describe("The operators served."),
  dims: z.int().min(2).optional().describe("The one width served. By default the suite chooses."),
  valueTypes: z
    .array(z.enum(VALUE_TYPES))
    .min(1)
    .default(["string"])
    .describe("The types that can be stored and filtered."),
  metadata: flag("Hits carry their row's metadata."),
  delete: flag("It deletes by id."),
  deleteWhere: flag("It deletes by filter."),
  strict: flag("Opts in to the rules on aliasing, key syntax and error codes."),
  recall: z
    .enum(["exact", "approximate"])
    .default("exact")
    .describe("Whether a query may miss some of the true neighbours."),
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

export const vectorStoreContract: Contract<VectorStoreShape> = defineContract<VectorStoreShape>({
  id: "vector-store",
  title: "Vector stores, which find the nearest rows that match a filter",
  methods: ["upsert", "query"],
  capabilities,
  supplies: (run) => ({
    dims: run.capabilities.dims ?? DEFAULT_DIMS,
    fields: fieldsFor(run.capabilities),
  }),
  validate(fixture, { recall }) {
    const idle = recall === "exact" && fixture.capabilities?.minRecall !== undefined;
    return idle ? 'capabilities.minRecall applies only with recall: "approximate".' : undefined;
  },
  rules: [
    writes.acknowledged,
    ranking.nearestFirst,
    ranking.scores,
    ranking.count,
    filters.exactMatches,
    filters.beforeTopK,
    unservedFilters,
    writes.ownMetadata,
    writes.repeatedId,
    deletes.byId,
    deletes.byFilter,
    oddInput,
    handles.isolation,
    handles.secondHandle,
    strict.noAliasing,
    strict.strictInput,
    sequences,
  ],
});
