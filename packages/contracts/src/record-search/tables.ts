import type { RecordRef, SearchRecord } from "@portproof/core";
import type { Need, Rule } from "@portproof/kit";
import { defineTable, probeRules, type Slot, slot } from "@portproof/probes";
import { STORE_TABLE } from "../stores/tables.js";
import { DURABLE, EXACT, type RecordSearchShape } from "./shape.js";
import { refOf } from "./world.js";

// A hit does not hold its text. Every record has this one, so that a search lists what it can see.
const TEXT = "walrus";
const PAGE = 100;

const keyPart = (): Slot<string> => slot.key({ accepts: 256, longest: 1025 });

const recordOf = (row: RecordRef & { title?: string }): SearchRecord => ({
  ...refOf(row),
  ...(row.title !== undefined && { title: row.title }),
  text: TEXT,
});

const records = defineTable<RecordSearchShape>()({
  needs: [EXACT],
  ageing: STORE_TABLE.ageing,
  slots: {
    scope: keyPart(),
    tenant: keyPart(),
    kind: keyPart(),
    name: keyPart(),
    title: slot.text({
      optional: true,
      accepts: 1_000,
      longest: 8193,
      normalise: (title) => (title === "" ? undefined : title),
    }),
  },
  write: (provider, row) => provider.index([recordOf(row)]),
  rewrite: "replaces",
  replay: "ignored",
  reads: {
    search: {
      by: ["scope", "tenant", "kind"],
      shows: ["scope", "kind", "name", "title"],
      most: PAGE,
      call: (provider, { scope, tenant, kind }) =>
        provider.search({ scope, tenant, kind, query: TEXT, k: PAGE }),
    },
  },
  changes: { delete: { call: (provider, row) => provider.delete([refOf(row)]) } },
  // For the many scopes, of which each may be an index of its own. SRCH-18 has the many records.
  maxRows: () => 130,
});

/** The cases of PRB-08 in which one handle is closed before the next is opened. */
const ONE_AT_A_TIME = /^writes-go-on$|-odd-values$/;
const SHARED: Need<RecordSearchShape> = "sharedHandles";

export const probed: Rule<RecordSearchShape>[] = probeRules([records], {
  since: 2,
  needs: { "PRB-08": DURABLE },
}).map((rule) => ({
  ...rule,
  cases: rule.cases.map((one) =>
    rule.id !== "PRB-08" || ONE_AT_A_TIME.test(one.name)
      ? one
      : { ...one, needs: [...one.needs, SHARED] },
  ),
}));
