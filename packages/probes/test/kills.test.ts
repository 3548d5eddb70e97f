import { defineContract, rule, runContract } from "@portproof/kit";
import { defineTable, slot } from "@portproof/probes";
import { TableUnderKills } from "@portproof/probes/internal";
import { expect, test } from "vitest";

// A write of two calls, which cannot safely be made again.
const notes = defineTable()({
  slots: { name: slot.key(), body: slot.text() },
  write: (store, { name, body }) => store.begin().then(() => store.put(name, body)),
  reads: { get: { call: (store, { name }) => store.get(name) } },
});

function create() {
  const rows = new Map();
  return {
    begin: async () => {},
    put: async (name, body) => void rows.set(name, { body }),
    get: async (name) => rows.get(name),
  };
}

test.each([
  ["keeps", true, "passed"],
  ["loses", false, "failed"],
])("a store that %s acknowledged writes of several calls", async (_, keeps, status) => {
  const check = async (t) => {
    const script = new TableUnderKills(t, notes);
    const store = await script.open();
    let calls = 0;
    await script.write(async (method, args) =>
      ++calls > 5 ? undefined : { ok: true, value: keeps && (await store[method](...args)) },
    );
    await script.check(store, "After the kill");
  };
  const rules = [rule({ id: "K-01", title: "", mistake: "", cases: { check } })];
  const { results } = await runContract(defineContract({ id: "k", title: "", rules }), { create });
  expect(results[0].status).toBe(status);
});
