import { type Contract, defineContract } from "@portproof/kit";
import { rulesIn } from "../shared/rules-in.js";
import * as aliasing from "./aliasing-rules.js";
import * as bundles from "./bundle-rules.js";
import * as caches from "./cache-rules.js";
import * as capabilities from "./capability-rules.js";
import * as conditions from "./condition-rules.js";
import * as filters from "./filter-rules.js";
import * as history from "./history-rules.js";
import * as keys from "./key-rules.js";
import { histories, sequences } from "./model.js";
import * as options from "./option-rules.js";
import * as queries from "./query-rules.js";
import * as reads from "./read-rules.js";
import { capabilitiesSchema, type SourceShape } from "./shape.js";
import { probed } from "./tables.js";
import * as tenants from "./tenant-rules.js";
import * as writes from "./write-rules.js";

export const sourceContract: Contract<SourceShape> = defineContract<SourceShape>({
  id: "source",
  title: "Document stores, which declare their capabilities themselves",
  methods: ["get", "list", "listKeys", "listScopes", "query", "count", "close"],
  capabilities: capabilitiesSchema,
  declaredBy: (source) => source.capabilities,
  supplies: () => ({ migrated: true }),
  members: {
    load: { about: "`load(source, contents)` fills a source that does not declare `write`." },
    failNext: {
      about: "`failNext(source)` makes the backend fail during the next call, retries included.",
    },
    corrupt: {
      about: "`corrupt(source, key)` damages a stored record, so that it cannot be decoded.",
    },
  },
  rules: [
    ...rulesIn(
      aliasing,
      bundles,
      caches,
      capabilities,
      conditions,
      history,
      keys,
      reads,
      tenants,
      writes,
    ),
    ...rulesIn(filters, options, queries),
    ...probed,
    sequences,
    histories,
  ],
});
