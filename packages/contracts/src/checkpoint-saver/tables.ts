import type { ChannelVersion, CheckpointSaver, CheckpointTuple } from "@portproof/core";
import { type Change, defineTable, probeRules, slot } from "@portproof/probes";
import {
  checkpointId,
  checkpointOf,
  configOf,
  forAnySaver,
  listAll,
  METADATA,
  subgraph,
  TASK_PATH,
  uuid,
} from "./calls.js";
import { ALL_HISTORY, ANY_IDS, type SaverCheck, type SaverShape } from "./shape.js";

const table = defineTable<SaverShape>();
const refusable = (name: string): boolean => !/^[a-z0-9]+$/.test(name) || name in {};
const threadSlot = slot.key({ sample: uuid, refusable, needs: [ANY_IDS] });
// LangGraph's serializer loses a key named `__proto__` before any saver can be blamed.
const value = slot.json({ allows: (one) => !JSON.stringify(one).includes("__proto__") });
/** The runtime makes these, so no odd one is tried. */
const runtimeId = (sample: (n: number) => string): ReturnType<typeof slot.key> =>
  slot.key({ sample, allows: () => false });

const counters = new WeakMap<SaverCheck, () => ChannelVersion>();

/**
 * A version that no other write of this case has. All come from the first handle that writes, so
 * that a write through another stays one call, as the outage rules need.
 */
function nextVersion(t: SaverCheck, saver: CheckpointSaver): ChannelVersion {
  let last: ChannelVersion | undefined;
  const count = (): ChannelVersion => {
    const next = saver.getNextVersion(last);
    // The probes' stand-ins make every method async.
    if (typeof next !== "object") last = next;
    return next;
  };
  if (!counters.has(t)) counters.set(t, count);
  return (counters.get(t) ?? count)();
}

interface Content {
  thread: string;
  namespace?: string;
  id: string;
  value: unknown;
  note?: string;
}

async function put(saver: CheckpointSaver, content: Content, t: SaverCheck): Promise<unknown> {
  const { thread, namespace = "", id, value, note } = content;
  const version = await nextVersion(t, saver);
  const checkpoint = forAnySaver(checkpointOf(id, { value }, { value: version }));
  const metadata = { ...METADATA, ...(note !== undefined && { note }) };
  return saver.put(configOf(thread, namespace), checkpoint, metadata, { value: version });
}

function rowsOf(...tuples: (CheckpointTuple | undefined)[]): Record<string, unknown>[] {
  return tuples
    .filter((tuple) => tuple !== undefined)
    .map(({ checkpoint, metadata }) => ({
      id: checkpoint.id,
      value: checkpoint.channel_values.value,
      note: Object(metadata).note,
    }));
}

const deleting = <Row extends { thread: string }>(): Change<SaverShape, Row> => ({
  needs: ["deleteThread"],
  by: ["thread" as never],
  call: async (saver, { thread }) => saver.deleteThread?.(thread),
});

let ticks = 0;

/** Each namespace's latest checkpoint, which a shallow saver has too. */
const states = table<Required<Omit<Content, "id">>>({
  slots: {
    thread: threadSlot,
    namespace: slot.key({ sample: subgraph, refusable }),
    value,
    note: slot.text({ longest: 8193 }),
  },
  // By the real time, so that the ids also rise from one process to the next.
  write: (saver, row, t) => put(saver, { ...row, id: checkpointId(ticks++, Date.now()) }, t),
  rewrite: "replaces",
  reads: {
    getTuple: {
      call: async (saver, { thread, namespace }) =>
        rowsOf(await saver.getTuple(configOf(thread, namespace))),
    },
    list: {
      call: async (saver, { thread, namespace }) =>
        rowsOf(...(await listAll(saver, configOf(thread, namespace), { limit: 1 }))),
    },
  },
  changes: { deleteThread: deleting() },
  except: {
    "PRB-04": "The tables of history and writes hold what grows.",
    "PRB-06": "SAV-07 asks less: a saver may read its arguments until the call has settled.",
  },
});

const newestFirst = (a: { id: string }, b: { id: string }): number => (a.id < b.id ? 1 : -1);

const history = table<Pick<Content, "thread" | "id" | "value">>({
  name: "history",
  needs: [ALL_HISTORY],
  only: ["PRB-04", "PRB-05", "PRB-07"],
  slots: { thread: threadSlot, id: runtimeId((n) => checkpointId(n)), value },
  write: put,
  reads: {
    getTuple: {
      call: async (saver, { thread, id }) => rowsOf(await saver.getTuple(configOf(thread, "", id))),
    },
    list: {
      by: ["thread"],
      order: newestFirst,
      call: async (saver, { thread }) => rowsOf(...(await listAll(saver, configOf(thread, "")))),
    },
    pages: {
      by: ["thread"],
      order: newestFirst,
      most: 1000,
      async page(saver, { thread }, { limit, cursor }) {
        const before = cursor ? configOf(thread, "", cursor) : undefined;
        const tuples = await listAll(saver, configOf(thread, ""), { limit, before });
        return { items: rowsOf(...tuples), cursor: tuples.at(-1)?.checkpoint.id };
      },
    },
  },
  changes: { deleteThread: deleting() },
  except: {
    "pages-odd-cursors": "A cursor is a checkpoint's id.",
    "pages-near-ties": "No time decides the order.",
  },
});

const STEP = configOf(uuid(1), "", checkpointId(1));

const writes = table({
  name: "writes",
  only: ["PRB-02", "PRB-04", "PRB-07", "PRB-08"],
  slots: { task: runtimeId(uuid), value },
  async open(t) {
    const saver = await t.create();
    const checkpoint = forAnySaver(checkpointOf(checkpointId(1)));
    await saver.put(configOf(uuid(1), ""), checkpoint, { ...METADATA }, {});
    await t.settle(saver);
    return saver;
  },
  write: (saver, { task, value }) => saver.putWrites(STEP, [["value", value]], task, TASK_PATH),
  reads: {
    getTuple: {
      by: [],
      call: async (saver) =>
        (await saver.getTuple(STEP))?.pendingWrites?.map(([task, , value]) => ({ task, value })),
    },
  },
  except: { "task-odd-values": "A task's id is a UUID." },
});

export const probes = probeRules([states, history, writes]);
