import type { Page, PageOptions, Scope, UsageEvent, UsageInbox } from "@portproof/core";
import { defineTable, slot } from "@portproof/probes";
import { usageInboxFixture } from "../paid-calls/fixtures.js";
import {
  GOVERNED_PROBES,
  PAID_SCOPE,
  PAID_TABLE,
  PLAIN_KEYS,
  POLICY,
  PRICE,
  USAGE,
} from "../paid-calls/tables.js";
import { idField, idKey, mapPage, scopeOf, timeField } from "../stores/tables.js";
import type { InboxShape } from "./shape.js";

const table = defineTable<InboxShape>();

const flat = (event: UsageEvent): Record<string, unknown> => ({
  ...event,
  ...USAGE.flat(event.evidence),
  ...PRICE.flat(event.governed?.price),
  ...POLICY.flat(event.governed?.policy),
});

const pageOf =
  (reader: "history" | "pending") =>
  async <Row extends Scope>(
    inbox: UsageInbox,
    row: Row,
    options: PageOptions,
  ): Promise<Page<object>> =>
    mapPage(await inbox[reader](scopeOf(row), options), flat);

const CONTENT = {
  operationKey: idField(),
  callId: idField(),
  sessionId: idField(),
  model: idField(),
  at: timeField(),
  ...USAGE.slots,
};
const LISTED = {
  by: ["org", "uid"],
  shows: ["id", ...(Object.keys(CONTENT) as (keyof typeof CONTENT)[])],
} as const;

export const events = table({
  ...PAID_TABLE,
  slots: { ...PAID_SCOPE, id: idKey(), ...CONTENT, waiting: slot.fixed<boolean>(true) },
  write: (inbox, { org, uid, tokens, requestId, responseId, waiting: _, ...event }) =>
    inbox.deliver(
      { org, uid },
      { ...event, evidence: USAGE.of({ tokens, requestId, responseId }) },
    ),
  isRepeat: ({ replayed }) => replayed,
  reads: {
    history: { ...LISTED, page: pageOf("history") },
    pending: { ...LISTED, page: pageOf("pending"), where: ({ waiting }) => waiting },
  },
  changes: {
    acknowledge: {
      call: (inbox, row) => inbox.acknowledge(scopeOf(row), [row.id]),
      batch: {
        most: 1000,
        call: (inbox, rows) =>
          inbox.acknowledge(
            scopeOf(rows[0] as Scope),
            rows.map(({ id }) => id),
          ),
      },
      leaves: (row) => ({ ...row, waiting: false }),
    },
  },
});

export const governedEvents = table({
  ...PAID_TABLE,
  slots: { ...PLAIN_KEYS, ...PRICE.slots, ...POLICY.slots },
  write(inbox, row) {
    const governed = { price: PRICE.of(row), policy: POLICY.of(row) };
    return inbox.deliver(scopeOf(row), usageInboxFixture({ id: row.id, governed }));
  },
  reads: { pending: { by: ["org", "uid"], page: pageOf("pending") } },
  only: GOVERNED_PROBES,
});
