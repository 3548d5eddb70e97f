import { type Contract, defineContract } from "@portproof/kit";
import { z } from "zod";
import { flag } from "../shared/flag.js";
import { noAliasing } from "./aliasing-rules.js";
import * as bundles from "./bundle-rules.js";
import * as capabilities from "./capability-rules.js";
import * as conditions from "./condition-rules.js";
import * as filters from "./filter-rules.js";
import * as history from "./history-rules.js";
import * as keys from "./key-rules.js";
import { histories, sequences } from "./model.js";
import * as queries from "./query-rules.js";
import * as reads from "./read-rules.js";
import type { SourceShape } from "./shape.js";
import * as tenants from "./tenant-rules.js";
import * as writes from "./write-rules.js";

export const sourceContract: Contract<SourceShape> = defineContract<SourceShape>({
  id: "source",
  title: "Document stores, which declare their capabilities themselves",
  methods: ["get", "list", "listKeys", "listScopes", "query", "count", "close"],
  capabilities: z.object({
    write: flag("`save` and `delete`."),
    conditional: flag("`ifAbsent` and `ifMatch`. Requires `write`."),
    tenants: flag("One overlay per tenant: the `tenant` option and `listOverlay`."),
    bundles: flag("Documents own files: `listEntries` and `readEntry`, and with `write` the rest."),
    drafts: flag("`saveDraft`, `listDrafts`, `publish` and `discardDraft`. Requires `write`."),
    versions: flag("`listVersions` and `getVersion`. Requires `write`."),
    migrations: flag("`migrate`. When `context.migrated` is false, the fixture must not migrate."),
  }),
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
    capabilities.honest,
    reads.fidelity,
    reads.misses,
    reads.keyOrder,
    reads.scopes,
    noAliasing,
    capabilities.closing,
    writes.saving,
    writes.deleting,
    writes.validating,
    writes.concurrent,
    keys.wholeKey,
    keys.exactKeys,
    keys.badNames,
    keys.oddNames,
    conditions.etags,
    conditions.ifAbsent,
    conditions.ifMatch,
    conditions.atomicConditions,
    tenants.shadowing,
    tenants.isolation,
    tenants.ownDocuments,
    tenants.oneLayer,
    bundles.bytes,
    bundles.paths,
    bundles.ownership,
    history.staging,
    history.publishing,
    history.recording,
    history.recalling,
    capabilities.migrating,
    filters.paths,
    filters.conjunction,
    filters.equality,
    filters.negation,
    filters.comparison,
    filters.like,
    queries.order,
    queries.paging,
    queries.selection,
    queries.counting,
    queries.badQueries,
    sequences,
    histories,
  ],
});
