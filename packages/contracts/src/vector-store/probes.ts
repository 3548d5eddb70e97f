import type { BridgedVectorStore, VectorValue } from "@portproof/core";
import type { Rule } from "@portproof/kit";
import { defineTable, mapValues, probeRules, type Slot, slot, type Table } from "@portproof/probes";
import { anyIds, exact, KEYS, replaces, serves, stores } from "./filters.js";
import type {
  Filter,
  Hit,
  Row,
  ValueType,
  VectorCheck,
  VectorNeed,
  VectorStoreCapabilities,
  VectorStoreShape,
} from "./shape.js";
import { Trial } from "./trial.js";

type Store = BridgedVectorStore;

/** A vector for each row of one case, by which a query finds it, and its id. */
const cases = new WeakMap<VectorCheck, { trial: Trial; rows: Map<unknown, Row> }>();

function stateOf(t: VectorCheck): { trial: Trial; rows: Map<unknown, Row> } {
  const state = cases.get(t) ?? { trial: new Trial(t), rows: new Map() };
  cases.set(t, state);
  return state;
}

function rowAt(t: VectorCheck, key: string, id?: string): Row {
  const { trial, rows } = stateOf(t);
  if (!rows.has(key)) rows.set(key, { ...trial.row(), ...(id !== undefined && { id }) });
  return rows.get(key) as Row;
}

async function write(
  store: Store,
  t: VectorCheck,
  row: Row,
  own: Partial<Row> = {},
): Promise<void> {
  stateOf(t).trial.spend(1);
  const answer = await store.upsert([
    structuredClone({ ...row, ...own, metadata: { ...row.metadata, ...own.metadata } }),
  ]);
  if (t.capabilities.ids === "assigned") row.id = Object(answer)[0];
}

/** An approximate store is asked several times, since it may miss any one row once. */
async function hitsOf(store: Store, t: VectorCheck, { id, vector }: Row): Promise<Hit[]> {
  for (const k of t.capabilities.recall === "exact" ? [5] : [5, 10, 20, 40, 60, 80, 90, 100]) {
    const own = (await store.query({ vector: [...vector], k })).filter((hit) => hit.id === id);
    if (own.length > 0) return own;
  }
  return [];
}

/** Only a strict store must take every odd value. */
const lenient = (_: unknown, { strict }: VectorStoreCapabilities): boolean => strict === false;

/** Tells rows apart, and reaches the store only as an id and a vector. */
const place: Slot<string> = slot.key({
  except: mapValues(slot.key().pairs, () => "the store never sees it"),
});

const table = defineTable<VectorStoreShape>();
const removal = {
  delete: {
    needs: ["delete" as const],
    call: async (store: Store, row: { place: string }, t: VectorCheck) =>
      store.delete?.([rowAt(t, row.place).id]),
  },
};

/** Rows that any store takes, for set-up, outages, upgrades and `portproof crash`. */
const plain = table<{ place: string; tenant: string }>({
  only: ["OPS-01", "OPS-02", "OPS-03", "OPS-04"],
  slots: {
    place,
    tenant: slot.text({ accepts: 100_000, refusable: lenient, needs: [stores("string")] }),
  },
  write: (store, { place, tenant }, t) =>
    write(store, t, rowAt(t, place), t.has(stores("string")) ? { metadata: { tenant } } : {}),
  reads: {
    query: {
      shows: ["place"],
      call: async (store, row, t) => (await hitsOf(store, t, rowAt(t, row.place))).map(() => row),
    },
    "a query's metadata": {
      needs: ["metadata", stores("string")],
      call: async (store, row, t) =>
        (await hitsOf(store, t, rowAt(t, row.place))).map(({ metadata }) => ({
          tenant: metadata?.tenant,
        })),
    },
  },
  changes: removal,
});

const byId = (t: VectorCheck, id: string): Row => rowAt(t, id, id);

// An approximate store may miss a row for good, which these many probes would take for a lost one.
const ids = table({
  name: "row",
  needs: [exact, anyIds],
  only: ["PRB-01"],
  slots: { id: slot.key({ refusable: () => true }) },
  write: (store, { id }, t) => write(store, t, byId(t, id)),
  reads: {
    query: { shows: ["id"], call: (store, { id }, t) => hitsOf(store, t, byId(t, id)) },
    get: { needs: ["get"], shows: ["id"], call: async (store: Store, { id }) => store.get?.([id]) },
  },
  changes: { delete: { needs: ["delete"], call: async (store, { id }) => store.delete?.([id]) } },
});

/** A value that hits carry. */
function carried<Value>(
  name: string,
  value: Slot<Value>,
  needs: VectorNeed[],
  put: (value: Value) => Partial<Row>,
  take: (hit: Hit) => unknown,
): Table<VectorStoreShape>[] {
  const shown = (hits: Hit[] = []): { value: unknown }[] =>
    hits.map((hit) => ({ value: take(hit) }));
  const base = table<{ place: string; value: Value }>({
    name,
    needs: [exact, ...needs],
    only: ["PRB-02", "PRB-03", "PRB-06"],
    slots: { place, value },
    write: (store, row, t) => write(store, t, rowAt(t, row.place), put(row.value)),
    reads: {
      query: { call: async (store, row, t) => shown(await hitsOf(store, t, rowAt(t, row.place))) },
      get: {
        needs: ["get"],
        call: async (store: Store, row, t) => shown(await store.get?.([rowAt(t, row.place).id])),
      },
    },
    changes: removal,
  });
  const races = "a store may turn away concurrent writes, which VEC-01 allows for";
  return [
    base,
    {
      ...base,
      name: `${name}-kept`,
      needs: [exact, replaces, ...needs],
      only: ["PRB-08", "PRB-09"],
      rewrite: "replaces",
      except: { "concurrent-neighbours": races, "concurrent-strangers": races },
    },
  ];
}

function inMetadata<Value extends VectorValue>(
  type: ValueType,
  value: Slot<Value>,
): Table<VectorStoreShape>[] {
  const key = KEYS[type][0];
  return carried(
    type,
    value,
    ["metadata", stores(type)],
    (one) => ({ metadata: { [key]: one } }),
    (hit) => hit.metadata?.[key],
  );
}

/** A value that a filter selects rows by. */
function filtered<Value extends VectorValue>(
  type: ValueType,
  value: Slot<Value>,
): Table<VectorStoreShape> {
  const key = KEYS[type][0];
  const equal = (one: Value): Filter => ({ op: "eq", key, value: one });
  const placeOf = (t: VectorCheck, { id }: Hit): { place: unknown } => ({
    place: [...stateOf(t).rows].find(([, row]) => row.id === id)?.[0],
  });
  return table({
    name: `${type}-filter`,
    needs: [exact, serves("eq"), stores(type)],
    only: ["PRB-01"],
    slots: { place, value },
    write: (store, row, t) =>
      write(store, t, rowAt(t, row.place), { metadata: { [key]: row.value } }),
    reads: {
      query: {
        by: ["value"],
        shows: ["place"],
        async call(store: Store, row, t) {
          const hits = await store.query({
            vector: stateOf(t).trial.vector(),
            k: 100,
            filter: equal(row.value),
          });
          return hits.map((hit) => placeOf(t, hit));
        },
      },
    },
    changes: {
      deleteWhere: {
        by: ["value"],
        needs: ["deleteWhere"],
        call: async (store: Store, row) => store.deleteWhere?.(equal(row.value)),
      },
    },
  });
}

const text = slot.text({
  accepts: 10_000,
  refusable: (value) => value.trim() === "",
  except: { unstorable: "`anyText` decides what may happen to these, in VEC-17" },
});

export const probes: Rule<VectorStoreShape>[] = probeRules(
  [
    plain,
    ids,
    ...inMetadata("string", slot.text({ accepts: 10_000, refusable: lenient })),
    ...inMetadata("number", slot.number({ refusable: lenient })),
    ...carried(
      "text",
      text,
      ["text"],
      (one) => ({ text: one }),
      (hit) => hit.text,
    ),
    filtered("string", slot.name({ refusable: lenient })),
    filtered("number", slot.number({ refusable: lenient })),
  ],
  { since: 2, needs: { "PRB-06": ["strict"] } },
);
