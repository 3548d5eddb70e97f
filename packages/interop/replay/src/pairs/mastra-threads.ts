import { setTimeout as sleep } from "node:timers/promises";
import { drawn } from "../drawn.js";
import {
  libSqlThreads,
  openLibSqlStore,
  openPostgresStore,
  pgThreads,
} from "../families/mastra.js";
import type { Json, Pair, Side } from "../pair.js";

const PG = { package: "@mastra/pg", family: pgThreads };
const NOON = new Date("2026-01-01T12:00:00Z");

const thread = (id: string, resourceId = "r"): object => ({
  thread: { id, resourceId, title: id, metadata: {}, createdAt: NOON, updatedAt: NOON },
});
const message = (id: string, threadId: string, text = id, resourceId = "r"): object => ({
  messages: [
    {
      id,
      threadId,
      resourceId,
      role: "user",
      type: "v2",
      createdAt: NOON,
      content: { format: 2, parts: [{ type: "text", text }] },
    },
  ],
  format: "v2",
});

async function inPg(side: Side, schema?: string): Promise<Json> {
  const storage = await openPostgresStore(side, schema);
  await storage.init();
  return storage;
}

/** With the thread `t`, which holds the message `m`. Before 1.0, the storage has the calls itself. */
async function filled(opening: Promise<Json>): Promise<Json> {
  const storage = await opening;
  const memory = (await storage.getStore?.("memory")) ?? storage;
  await memory.saveThread(thread("t"));
  await memory.saveMessages(message("m", "t"));
  return memory;
}

async function includeOfAnother(opening: Promise<Json>): Promise<unknown> {
  const memory = await filled(opening);
  await memory.saveThread(thread("mine", "other"));
  const { messages } = await memory.listMessages({
    threadId: "mine",
    resourceId: "other",
    include: [{ id: "m" }],
  });
  return messages.map(({ id }: Json) => id);
}

export const mastraThreads: Pair[] = [
  {
    id: "pg-message-resource",
    ...PG,
    before: "0.12.2",
    after: "0.12.5",
    fault: "Messages come back without `resourceId`",
    show: async (side) =>
      (await (await filled(inPg(side))).getMessages({ threadId: "t", format: "v2" }))[0].resourceId,
    gives: ["undefined", '"r"'],
    missed: "The thread-store contract takes the interface of Mastra 1, and this is that of 0.x.",
  },
  {
    id: "pg-message-again",
    ...PG,
    before: "0.11.0",
    after: "0.12.2",
    fault: "Saving a message's id again does not update it",
    async show(side) {
      const memory = await filled(inPg(side));
      await memory.saveMessages(message("m", "t", "second"));
      return (await memory.getMessages({ threadId: "t", format: "v2" }))[0].content;
    },
    gives: ["duplicate key", "second"],
    missed: "The thread-store contract takes the interface of Mastra 1, and this is that of 0.x.",
  },
  {
    id: "pg-constraint-of-other-schema",
    ...PG,
    before: "1.2.0",
    after: "1.4.0",
    fault: "A constraint in another schema is taken for this one's",
    async show(side) {
      await (await inPg(side, "s")).db.none("ALTER SCHEMA s RENAME TO other; CREATE SCHEMA s");
      const { db } = await inPg(side, "s");
      return db.one(
        "SELECT count(*) > 0 AS made FROM pg_constraint WHERE connamespace = 's'::regnamespace AND conname LIKE '%run_id_key'",
      );
    },
    gives: ["false", "true"],
    missed: "The constraints are on the tables of workflows and traces, which have no contract.",
  },
  {
    id: "pg-batch-connections",
    ...PG,
    before: "1.9.0",
    after: "1.9.1",
    fault: "A batch's BEGIN and COMMIT use different connections",
    async show(side) {
      const storage = await inPg(side);
      const traces = await storage.getStore("observability");
      const span = { spanId: "s", name: "n", spanType: "generic", isEvent: false, startedAt: NOON };
      const records = [{ ...span, traceId: "valid" }, { traceId: "invalid" }];
      // Others wait for a connection, so each statement of the batch gets another.
      const others = async (): Promise<void> => {
        for (let n = 0; n < 20; n++) await storage.db.any("SELECT pg_sleep(0.02)");
      };
      await Promise.allSettled([
        ...Array.from({ length: 30 }, others),
        traces.batchCreateSpans({ records }),
      ]);
      return storage.db.one("SELECT count(*) > 0 AS kept FROM mastra_ai_spans");
    },
    gives: ["true", "false"],
    missed: "Traces are written that way, and have no contract. Messages are not.",
  },
  {
    id: "pg-init-twice",
    ...PG,
    before: "1.14.0",
    after: "1.14.1",
    fault: "Overlapping `init` calls on one store throw",
    async show(side) {
      const storage = await openPostgresStore(side);
      return Promise.all([storage.init(), storage.init()]).then(() => "both resolve");
    },
    gives: ["pinned client", "both resolve"],
    catches: { cases: ["OPS-01/five-on-one-object"], saying: /pinned client/ },
  },
  {
    id: "pg-delete-thread",
    ...PG,
    before: "1.15.0",
    after: "1.15.1",
    fault: "Under ESM a table is never made, so clearing a thread's observations throws",
    show: async (side) =>
      (await filled(inPg(side))).clearObservationalMemory("t", "r").then(() => "deleted"),
    gives: ["does not exist", "deleted"],
    catches: { cases: ["THR-12/observations"], saying: /observational_memory.* does not exist/ },
  },
  {
    id: "pg-include-of-another",
    ...PG,
    before: "1.19.0",
    after: "1.20.0",
    fault: "`include` gives another resource's message",
    show: (side) => includeOfAnother(inPg(side)),
    gives: ['["m"]', "[]"],
    catches: {
      cases: ["THR-09/of-another-resource"],
      saying: /No message of another resource comes back/,
    },
  },
  {
    id: "libsql-include-of-another",
    package: "@mastra/libsql",
    family: libSqlThreads,
    before: "1.19.0",
    after: "1.20.0",
    fault: "`include` gives another resource's message",
    show: (side) => includeOfAnother(openLibSqlStore(side)),
    gives: ['["m"]', "[]"],
    catches: {
      cases: ["THR-09/of-another-resource"],
      saying: /No message of another resource comes back/,
    },
  },
  {
    ...drawn("libsql-thread-updated-at"),
    family: libSqlThreads,
    async show(side) {
      const memory = await filled(openLibSqlStore(side));
      const read = async (): Promise<number> =>
        +(await memory.getThreadById({ threadId: "t" })).updatedAt;
      const earlier = await read();
      await sleep(20);
      await memory.updateThread({ id: "t", title: "new", metadata: {} });
      return (await read()) > earlier;
    },
    gives: ["false", "true"],
    catches: { cases: ["THR-02/each-field"], saying: /moves updatedAt on/ },
  },
  {
    ...drawn("pg-time-zones"),
    family: pgThreads,
    async show(side) {
      process.env.TZ = "Asia/Tokyo";
      const opening = inPg(side);
      await filled(opening).finally(() => delete process.env.TZ);
      return (await opening).db.one('SELECT "createdAt"::text FROM mastra_threads');
    },
    gives: ["21:00", "12:00"],
    catches: { cases: ["THR-06/process-zone"], saying: /in whichever zones/ },
  },
  {
    ...drawn("pg-long-schema-again"),
    family: pgThreads,
    async show(side) {
      await inPg(side, "a_schema_of_twenty_c");
      return inPg(side, "a_schema_of_twenty_c").then(() => "set up again");
    },
    gives: ["already exists", "set up again"],
    catches: { cases: ["OPS-01/again"], saying: /already exists/ },
  },
];
