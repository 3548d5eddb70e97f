import { type Contract, defineContract } from "@portproof/kit";
import { capabilities } from "./capabilities.js";
import * as changes from "./change-rules.js";
import * as deletes from "./delete-rules.js";
import { ScriptedEmbedder } from "./embedder.js";
import * as filters from "./filter-rules.js";
import { DEFAULT_DIMS, fieldsFor } from "./filters.js";
import * as handles from "./handle-rules.js";
import { wholeStore } from "./index-rule.js";
import { sequences } from "./model.js";
import { oddInput } from "./odd-input-rule.js";
import { probes } from "./probes.js";
import * as ranking from "./ranking-rules.js";
import * as reads from "./read-rules.js";
import { settledBy } from "./refusals.js";
import type { VectorStoreShape } from "./shape.js";
import * as strict from "./strict-rules.js";
import * as texts from "./text-rules.js";
import { unservedFilters } from "./unserved-rule.js";
import * as writes from "./write-rules.js";

const METHODS = [
  "delete",
  "deleteWhere",
  "get",
  "list",
  "count",
  "update",
  "updateWhere",
  "replaceWhere",
  "clear",
];

export const vectorStoreContract: Contract<VectorStoreShape> = defineContract<VectorStoreShape>({
  id: "vector-store",
  title: "Vector stores, which find the nearest rows that match a filter",
  methods: ["upsert", "query"],
  optionalMethods: {
    ...Object.fromEntries(METHODS.map((name) => [name, [name]])),
    embeds: ["addTexts", "queryText"],
    diverse: ["queryDiverse"],
    // Many stores have a field of this name for their own use.
    index: (store) =>
      ["create", "drop", "exists", "describe"].every(
        (name) => typeof Object(store).index?.[name] === "function",
      ),
  },
  bridged: true,
  settledBy,
  discover: async (t) => (await import("./discover.js")).discover(t),
  capabilities,
  supplies({ capabilities }) {
    const { dims = DEFAULT_DIMS } = capabilities;
    return { dims, fields: fieldsFor(capabilities), embedder: new ScriptedEmbedder(dims).port };
  },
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
    texts.ownText,
    texts.embedded,
    changes.updateById,
    changes.updateByFilter,
    changes.replaceByFilter,
    filters.widerOperators,
    filters.widerTypes,
    reads.withoutVector,
    reads.counted,
    reads.vectors,
    reads.cutOffs,
    texts.diverse,
    wholeStore,
    sequences,
    ...probes,
  ],
});
