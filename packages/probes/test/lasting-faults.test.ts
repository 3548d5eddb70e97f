// Faults that show only in a later call than the one that made them.
import { setImmediate as roundTrip } from "node:timers/promises";
import { defineContract, runContract } from "@portproof/kit";
import { defineTable, probeRules, slot } from "@portproof/probes";
import { expect, test } from "vitest";

const notes = defineTable()({
  slots: { folder: slot.key(), name: slot.key(), at: slot.time() },
  write: (store, { folder, name, at }) => store.put(folder, name, at),
  rewrite: "replaces",
  reads: { get: { call: (store, { folder, name }) => store.get(folder, name) } },
  changes: { empty: { by: ["folder"], call: (store, { folder }) => store.empty(folder) } },
});
const contract = defineContract({ id: "notes", title: "", rules: probeRules([notes]) });

function create({ dropsIndex = false, localTimes = false }) {
  const [rows, index] = [new Map(), new Set()];
  const offset = () => (localTimes ? new Date().getTimezoneOffset() * 60_000 : 0);
  return {
    async put(folder, name, at) {
      await roundTrip();
      rows.set(`${folder}/${name}`, Date.parse(at) - offset());
      index.add(`${folder}/${name}`);
    },
    async get(folder, name) {
      const time = rows.get(`${folder}/${name}`);
      return time === undefined ? null : { at: new Date(time + offset()).toJSON() };
    },
    async empty(folder) {
      const listed = () => [...index].filter((key) => key.startsWith(`${folder}/`));
      const keys = listed();
      await roundTrip();
      for (const key of dropsIndex ? listed() : keys) index.delete(key);
      for (const key of keys) rows.delete(key);
    },
  };
}

test.each([
  ["PRB-07/empty-after-a-race", {}, "passed"],
  ["PRB-07/empty-after-a-race", { dropsIndex: true }, "failed"],
  ["PRB-03/at-process-zone", {}, "passed"],
  ["PRB-03/at-process-zone", { localTimes: true }, "failed"],
])("%s with %j is %s", async (id, faults, status) => {
  const { results } = await runContract(
    contract,
    { create: () => create(faults) },
    { rules: [id] },
  );
  expect(results[0].status).toBe(status);
});
