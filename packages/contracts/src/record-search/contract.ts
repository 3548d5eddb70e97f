import { type Contract, defineContract } from "@portproof/kit";
import { rulesIn } from "../shared/rules-in.js";
import * as caches from "./cache-rules.js";
import * as deletes from "./delete-rules.js";
import { SuiteEmbedder } from "./embedder.js";
import * as failures from "./failure-rules.js";
import * as hits from "./hit-rules.js";
import * as keys from "./key-rules.js";
import { sequences } from "./model.js";
import * as reopening from "./reopen-rules.js";
import * as scores from "./score-rules.js";
import { capabilitiesSchema, type RecordSearchShape } from "./shape.js";
import { probed } from "./tables.js";
import * as tokens from "./token-rules.js";
import * as visibility from "./visibility-rules.js";
import * as words from "./word-rules.js";
import * as writes from "./write-rules.js";

export const recordSearchContract: Contract<RecordSearchShape> = defineContract<RecordSearchShape>({
  id: "record-search",
  title: "Search providers, which index records and find them by words, vectors or both",
  methods: ["index", "search", "delete"],
  capabilities: capabilitiesSchema,
  supplies: ({ capabilities }) => ({ embedder: new SuiteEmbedder(capabilities.dims) }),
  // An approximate provider plays each case up to fifty times.
  timeoutMs: ({ recall }) => (recall === "approximate" ? 60_000 : undefined),
  validate: ({ reopen }, { durable }) =>
    durable && !reopen ? "capabilities.durable needs the fixture member reopen." : undefined,
  rules: [
    ...rulesIn(
      caches,
      deletes,
      failures,
      hits,
      keys,
      reopening,
      scores,
      tokens,
      visibility,
      words,
      writes,
    ),
    ...probed,
    sequences,
  ],
});
