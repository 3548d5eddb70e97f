import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

function replaceFile(path, text) {
  writeFileSync(`${path}.new`, text);
  renameSync(`${path}.new`, path);
}

const writeBehind = (path, text) => void setTimeout(replaceFile, 5000, path, text);

/** A fixture over a map in one JSON file, which `save(path, text)` writes. */
function inOneFile(name, save, adapterOver) {
  function open({ tmpDir }) {
    const path = `${tmpDir}/rows.json`;
    const rows = new Map(existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : []);
    return adapterOver(rows, () => save(path, JSON.stringify([...rows])));
  }
  return { name, create: open, reopen: open };
}

const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
const cosine = (a, b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));

const vectorStore = (rows, changed) => ({
  upsert: async ([row]) => changed(rows.set(row.id, row)),
  delete: async ([id]) => changed(rows.delete(id)),
  query: async ({ vector, k }) =>
    [...rows.values()]
      .map((row) => ({ ...row, score: cosine(row.vector, vector) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, k),
});

export const vectorStores = [
  inOneFile("renames", replaceFile, vectorStore),
  inOneFile("writes-behind", writeBehind, vectorStore),
  inOneFile(
    "writes-in-place",
    async (path, text) => {
      writeFileSync(path, text.slice(0, 10));
      await sleep(20);
      writeFileSync(path, text);
    },
    vectorStore,
  ),
].map((fixture) => ({ ...fixture, capabilities: { metadata: true, delete: true } }));

const tally = (rows, changed) => ({
  async add(name, amount) {
    changed(rows.set(name, (rows.get(name) ?? 0) + amount));
    return { total: rows.get(name) };
  },
  read: async (name) => rows.get(name) ?? 0,
});

export const tallies = [
  inOneFile("renames", replaceFile, tally),
  inOneFile("writes-behind", writeBehind, tally),
  inOneFile("clears-then-writes", replaceFile, (rows, changed) => ({
    ...tally(rows, changed),
    async add(name, amount) {
      const total = (rows.get(name) ?? 0) + amount;
      if (rows.delete(name)) await sleep(100, changed());
      changed(rows.set(name, total));
      return { total };
    },
  })),
];
