import { type Contract, defineContract } from "@portproof/kit";
import { capabilities } from "./capabilities.js";
import { filters, unserved } from "./filter-rules.js";
import { batches, deleting, identity, reopened, rewriting, whole } from "./item-rules.js";
import { histories, sequences } from "./model.js";
import { listing, paging, prefixes } from "./search-rules.js";
import { current, nearest, scriptedIndex } from "./semantic-rules.js";
import type { GraphShape } from "./shape.js";
import { edges, types } from "./strict-rules.js";
import { probes } from "./tables.js";

export const graphStoreContract: Contract<GraphShape> = defineContract<GraphShape>({
  id: "graph-store",
  title: "LangGraph's long-term stores, by batch and by their named methods",
  methods: ["batch", "get", "put", "delete", "search", "listNamespaces"],
  capabilities,
  supplies: ({ capabilities: { semantic } }) => ({ index: semantic ? scriptedIndex() : undefined }),
  rules: [
    ...[whole, rewriting, deleting, identity, prefixes, filters, unserved, paging, batches],
    ...[listing, nearest, current, reopened, edges, types, ...probes, sequences, histories],
  ],
});
