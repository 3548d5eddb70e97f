import { defineTable, probeRules, type Read, slot, type Table } from "@portproof/probes";
import { isPlainKey } from "./entry-rules.js";
import { collect, entry, type Store, textOf } from "./routes.js";
import { type KeyValueCheck, type KeyValueShape, LISTING, valuesOf } from "./shape.js";

interface Row {
  key: string;
  value: string;
}

const table = defineTable<KeyValueShape>();
const key = slot.key({ refusable: (one) => !isPlainKey(one) });
const found = (t: KeyValueCheck, value: unknown): object[] =>
  value === undefined ? [] : [{ value: textOf(t, value) }];

const reads: Record<string, Read<KeyValueShape, Row>> = {
  getMany: { call: async (store, { key }, t) => found(t, (await store.getMany([key]))[0]) },
  get: { needs: ["single"], call: async (store, { key }, t) => found(t, await store.get?.(key)) },
  has: {
    needs: ["has"],
    shows: [],
    call: async (store, { key }) => ((await store.has?.(key)) ? [{}] : []),
  },
};

const entries = table<Row>({
  slots: { key, value: slot.text() },
  write: (store, { key, value }, t) => store.setMany([entry(t, key, value)]),
  batch: {
    most: 1025,
    call: (store, rows, t) => store.setMany(rows.map(({ key, value }) => entry(t, key, value))),
  },
  rewrite: "replaces",
  replay: "ignored",
  maxRows: ({ maxRows }) => maxRows,
  ageing: { needs: [{ name: 'clock: "injected"', met: ({ clock }) => clock === "injected" }] },
  except: { "PRB-06": "A text cannot be changed in place. The tables of JSON and bytes have it." },
  reads: {
    ...reads,
    keys: {
      needs: [LISTING],
      by: [],
      shows: ["key"],
      call: async (store) =>
        [...new Set(await collect((store as Store).keys()))].map((key) => ({ key })),
    },
  },
  changes: {
    deleteMany: {
      call: (store, { key }) => store.deleteMany([key]),
      batch: { most: 1025, call: (store, rows) => store.deleteMany(rows.map(({ key }) => key)) },
    },
    delete: { needs: ["single"], call: async (store, { key }) => store.delete?.(key) },
  },
});

const singles = table<Row>({
  name: "single",
  needs: ["single"],
  only: ["PRB-01", "PRB-02", "PRB-07", "PRB-09"],
  slots: { key, value: slot.text() },
  write: async (store, { key, value }, t) => store.set?.(entry(t, key, value)),
  rewrite: "replaces",
  reads,
});

/** For values other than text, which go in as they are. */
const objects = (
  kind: "json" | "bytes",
  value: ReturnType<typeof slot.json>,
  only: string[],
): Table<KeyValueShape> => {
  const row = (held: unknown): object[] => (held === undefined ? [] : [{ value: held }]);
  return table({
    name: kind,
    needs: [valuesOf(kind)],
    only,
    slots: { key, value },
    write: (store, one, t) =>
      t.capabilities.single ? (store as Store).set(one) : store.setMany([one]),
    batch: { most: 1025, call: (store, all) => store.setMany(all) },
    rewrite: "replaces",
    reads: {
      getMany: { call: async (store, { key }) => row((await store.getMany([key]))[0]) },
      get: { needs: ["single"], call: async (store, { key }) => row(await store.get?.(key)) },
    },
  });
};

export const probes = probeRules(
  [
    entries,
    singles,
    // Keyv's own serializer throws on such a key, before an adapter sees the value.
    objects("json", slot.json({ refusable: (value) => Object.hasOwn(Object(value), "toJSON") }), [
      "PRB-02",
      "PRB-06",
      "PRB-09",
    ]),
    objects("bytes", slot.json({ sample: (n) => new TextEncoder().encode(`bytes ${n}`) }), [
      "PRB-06",
    ]),
  ],
  { needs: { "PRB-06": ["strict"] } },
);
