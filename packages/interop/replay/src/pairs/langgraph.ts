import { drawn } from "../drawn.js";
import {
  batchedStore,
  CHECKPOINT,
  memorySaver,
  mongoDbSaver,
  postgresSaver,
  postgresStore,
  type SaverFamily,
  sqliteSaver,
} from "../families/langgraph.js";
import type { Json, Pair, Side } from "../pair.js";

const THREAD = { configurable: { thread_id: "t", checkpoint_ns: "" } };

function put(
  saver: Json,
  config: object,
  id: string,
  { values = {}, metadata = {} } = {},
): Promise<Json> {
  const maps = { channel_values: values, channel_versions: {}, versions_seen: {} };
  const checkpoint = { v: 4, id, ts: "2026-01-01T00:00:00Z", ...maps, pending_sends: [] };
  return saver.put(config, checkpoint, { source: "loop", step: 0, parents: {}, ...metadata }, {});
}

async function list(saver: Json, options?: object): Promise<Json[]> {
  const tuples = [];
  for await (const tuple of saver.list(THREAD, options)) tuples.push(tuple);
  return tuples;
}

function on(
  family: SaverFamily,
  show: (saver: Json, side: Side) => Promise<unknown>,
): Pick<Pair, "family" | "show"> {
  const namespace = `shown_${crypto.randomUUID().slice(0, 8)}`;
  return { family, show: async (side) => show(await family.open(side, namespace), side) };
}

function filtering(key: string): (saver: Json) => Promise<unknown> {
  return async (saver) => {
    await put(saver, THREAD, "a", { metadata: { [key]: 1 } });
    await put(saver, THREAD, "b", { metadata: { [key]: 2 } });
    return (await list(saver, { filter: { [key]: 1 } })).map(({ checkpoint }) => checkpoint.id);
  };
}

async function interrupting(saver: Json): Promise<unknown> {
  const config = await put(saver, THREAD, "a");
  await saver.putWrites(config, [["x", 1]], "task");
  await saver.putWrites(config, [["__interrupt__", 2]], "task");
  return (await saver.getTuple(config)).pendingWrites.map(([, channel]: Json) => channel).sort();
}

export const langGraph: Pair[] = [
  {
    id: "memory-saver-sends-twice",
    package: CHECKPOINT,
    before: "0.0.4",
    after: "0.0.5",
    fault: "MemorySaver keeps pending sends twice",
    ...on(memorySaver, async (saver) => {
      const parent = await put(saver, THREAD, "a");
      await saver.putWrites(parent, [["__pregel_tasks", "send"]], "task");
      const child = { v: 1, id: "b", versions_seen: {}, pending_sends: ["send"] };
      await saver.put(parent, child, {});
      return { alsoInCheckpoint: Buffer.from(saver.storage.t[""].b[0]).includes('"send"') };
    }),
    gives: ["true", "false"],
    missed: "The second copy changes no answer, and belongs to a format before `v: 4`.",
  },
  {
    id: "memory-saver-parent",
    package: CHECKPOINT,
    before: "0.0.9",
    after: "0.0.10",
    fault: "`MemorySaver.getTuple` gives the wrong parent id",
    ...on(memorySaver, async (saver) => {
      const child = await put(saver, await put(saver, THREAD, "parent"), "child");
      return (await saver.getTuple(child)).parentConfig.configurable.checkpoint_id;
    }),
    gives: ['"child"', '"parent"'],
    catches: { cases: ["SAV-01/parent"], saying: /parentConfig names the parent/ },
  },
  {
    id: "memory-saver-unknown-thread",
    package: CHECKPOINT,
    before: "0.0.10",
    after: "0.0.11",
    fault: "`MemorySaver.list` throws for an unknown thread",
    ...on(memorySaver, (saver) => list(saver)),
    gives: ["TypeError", "[]"],
    catches: { cases: ["SAV-02/unknown-thread"], saying: /Cannot convert undefined/ },
  },
  {
    id: "serializer-nested-bytes",
    package: CHECKPOINT,
    before: "1.0.0",
    after: "1.0.1",
    fault: "A nested Uint8Array comes back as a plain object",
    ...on(memorySaver, async (saver) => {
      await put(saver, THREAD, "a", { values: { bytes: Uint8Array.of(1) } });
      return (await saver.getTuple(THREAD)).checkpoint.channel_values.bytes.constructor.name;
    }),
    gives: ["Object", "Uint8Array"],
    catches: {
      cases: ["SAV-15/nested-bytes-in-values"],
      saying: /expected Uint8Array.* got \{ '0'/,
    },
  },
  {
    id: "copy-without-versions-seen",
    package: CHECKPOINT,
    before: "1.1.2",
    after: "1.1.3",
    fault: "`copyCheckpoint` of one without `versions_seen` leaves that map out",
    family: memorySaver,
    show: async ({ load }) =>
      (await load(CHECKPOINT)).copyCheckpoint({ v: 4, id: "a" }).versions_seen,
    gives: ["undefined", "{}"],
    missed:
      "It is a helper function. A saver that is given such a checkpoint is graded only under `strict`.",
  },
  {
    id: "sqlite-saver-filter",
    package: `${CHECKPOINT}-sqlite`,
    before: "0.1.1",
    after: "0.1.3",
    fault: "`list` ignores its filter",
    ...on(sqliteSaver, filtering("step")),
    gives: ['["b","a"]', '["a"]'],
    catches: { cases: ["SAV-03/filter"], saying: /list serves the filter/ },
  },
  {
    id: "sqlite-saver-no-namespace",
    package: `${CHECKPOINT}-sqlite`,
    before: "0.1.1",
    after: "0.1.3",
    fault: "`put` with only a thread id gives an undefined namespace",
    ...on(
      sqliteSaver,
      async (saver) =>
        (await put(saver, { configurable: { thread_id: "t" } }, "a")).configurable.checkpoint_ns,
    ),
    gives: ["undefined", '""'],
    catches: { cases: ["SAV-01/no-namespace"], saying: /checkpoint_ns: undefined/ },
  },
  {
    id: "sqlite-saver-interrupt",
    package: `${CHECKPOINT}-sqlite`,
    before: "1.0.1",
    after: "1.0.3",
    fault: "An interrupt write replaces the task's ordinary write",
    ...on(sqliteSaver, interrupting),
    gives: ['["__interrupt__"]', '["__interrupt__","x"]'],
    catches: { cases: ["SAV-13/after-output"], saying: /interrupt is kept beside earlier output/ },
  },
  {
    id: "postgres-saver-dash",
    package: `${CHECKPOINT}-postgres`,
    before: "1.0.0",
    after: "1.0.1",
    fault: "A schema name with a dash is a syntax error",
    family: postgresSaver,
    show: async (side) => (await postgresSaver.open(side, "a-b")).setup().then(() => "set up"),
    gives: ["syntax error", "set up"],
    catches: { cases: ["OPS-01/dashed-namespace"], saying: /syntax error/ },
  },
  {
    id: "batched-store-query",
    package: CHECKPOINT,
    before: "0.0.15",
    after: "0.0.16",
    fault: "AsyncBatchedStore drops the query of a search",
    family: batchedStore,
    async show({ load }) {
      const echo = { batch: async (operations: Json[]) => operations.map(({ query }) => query) };
      const store = new (await load(CHECKPOINT)).AsyncBatchedStore(echo);
      store.start();
      return store.search(["a"], { query: "rain" }).finally(() => store.stop());
    },
    gives: ["undefined", "rain"],
    catches: { cases: ["GST-11/nearest"], saying: /finds the nearest items Expected/ },
  },
  {
    ...drawn("memory-saver-reserved-ids"),
    ...on(memorySaver, async (saver) => {
      await put(saver, { configurable: { thread_id: "__proto__", checkpoint_ns: "leak" } }, "a");
      return (
        Object.hasOwn(Object.prototype, "leak") &&
        Reflect.deleteProperty(Object.prototype, "leak") &&
        "leaked"
      );
    }),
    gives: ["leaked", "throws Error"],
    catches: { cases: ["PRB-01/thread-lookalikes"], saying: /"__proto__"/ },
  },
  {
    ...drawn("sqlite-saver-own-keys"),
    ...on(sqliteSaver, filtering("tenant")),
    gives: ['["b","a"]', '["a"]'],
    catches: { cases: ["SAV-03/filter-on-own-keys"], saying: /filter holds on any key/ },
  },
  {
    ...drawn("postgres-store-wildcards"),
    ...on(postgresStore, async (store) => {
      await store.put(["ax"], "theirs", {});
      return (await store.search(["a_"])).map(({ key }: Json) => key);
    }),
    gives: ['["theirs"]', "throws Error"],
    catches: { cases: ["GST-05/no-patterns"], saying: /is no pattern/ },
  },
  {
    ...drawn("mongodb-saver-filter"),
    ...on(mongoDbSaver, filtering("step")),
    gives: ["[]", '["a"]'],
    catches: { cases: ["SAV-03/filter"], saying: /list serves the filter/ },
  },
  {
    ...drawn("mongodb-saver-listed-writes"),
    ...on(mongoDbSaver, async (saver) => {
      await saver.putWrites(await put(saver, THREAD, "a"), [["x", 1]], "task");
      return (await list(saver))[0].pendingWrites;
    }),
    gives: ["undefined", '[["task","x",1]]'],
    catches: { cases: ["SAV-05/whole"], saying: /from list/ },
  },
  {
    ...drawn("mongodb-saver-interrupt"),
    ...on(mongoDbSaver, interrupting),
    gives: ['["__interrupt__"]', '["__interrupt__","x"]'],
    catches: { cases: ["SAV-13/after-output"], saying: /interrupt is kept beside earlier output/ },
  },
  {
    ...drawn("mongodb-saver-no-writes"),
    ...on(mongoDbSaver, async (saver) =>
      saver.putWrites(await put(saver, THREAD, "a"), [], "task").then(() => "done"),
    ),
    gives: ["Batch cannot be empty", "done"],
    catches: { cases: ["SAV-05/none"], saying: /Batch cannot be empty/ },
  },
];
