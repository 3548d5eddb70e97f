import type { GraphItem, GraphStore } from "@portproof/core";
import { defineTable, MANY, probeRules, slot } from "@portproof/probes";
import { viaBatch } from "./routes.js";
import type { GraphShape } from "./shape.js";

const table = defineTable<GraphShape>();

const label = slot.key({
  // LangGraph refuses these before a store sees them.
  allows: (name) => !/[.:]/.test(name) && !name.includes("\0"),
  refusable: (name) => !/^[a-z0-9]+$/.test(name),
});
const slots = { owner: label, topic: label, key: slot.key(), content: slot.json() };

interface Row {
  owner: string;
  topic: string;
  key: string;
  content: unknown;
}

const rowsOf = (items: (GraphItem | null)[]): Partial<Row>[] =>
  items.flatMap((item) =>
    item ? [{ topic: item.namespace[1], key: item.key, content: item.value.content }] : [],
  );
const put = (store: GraphStore, { owner, topic, key, content }: Row): Promise<void> =>
  store.put([owner, topic], key, { content });
const get = async (store: GraphStore, { owner, topic, key }: Row): Promise<Partial<Row>[]> =>
  rowsOf([await store.get([owner, topic], key)]);
const search = async (store: GraphStore, prefix: string[]): Promise<Partial<Row>[]> =>
  rowsOf(await store.search(prefix, { limit: 2 * MANY }));
const remove = (store: GraphStore, { owner, topic, key }: Row): Promise<void> =>
  store.delete([owner, topic], key);

// Each table writes by one route and reads by the other, so the two must agree.
const inGraph = table({
  slots,
  write: (store, row) => put(viaBatch(store), row),
  batch: {
    most: 1000,
    call: (store, rows) =>
      store.batch(
        rows.map(({ owner, topic, key, content }) => ({
          namespace: [owner, topic],
          key,
          value: { content },
        })),
      ),
  },
  rewrite: "replaces",
  replay: "ignored",
  reads: {
    get: { call: get },
    search: {
      by: ["owner", "topic"],
      call: (store, { owner, topic }) => search(store, [owner, topic]),
    },
  },
  changes: { delete: { call: (store, row) => remove(viaBatch(store), row) } },
  except: {
    "PRB-06": "GST-14 asks less: a store may read its arguments until the call has settled.",
  },
});

const named = table({
  name: "named",
  only: ["PRB-01", "PRB-02", "PRB-07", "PRB-09"],
  slots,
  write: put,
  rewrite: "replaces",
  reads: {
    get: { call: (store, row) => get(viaBatch(store), row) },
    search: { by: ["owner"], call: (store, { owner }) => search(viaBatch(store), [owner]) },
  },
  changes: { delete: { call: remove } },
});

export const probes = probeRules([inGraph, named]);
