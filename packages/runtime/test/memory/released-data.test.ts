import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { FilesystemSource } from "@portproof/filesystem";
import { expect, onTestFinished, test } from "vitest";
import { bytesIn } from "../support/files.js";
import { stack } from "./support.js";

// Written by release 0.1.0: one memory that "ann" recalled, and one that was forgotten.
function released() {
  const root = mkdtempSync(join(tmpdir(), "memory-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync(new URL("../../../../fixtures/released/memory", import.meta.url), root, {
    recursive: true,
  });
  return { root, ...stack({ source: new FilesystemSource({ root }), search: undefined }) };
}

test("released memories open whole, do not expire, and hand out no caller's query", async () => {
  const { memory, names } = released();
  const [recalled, exported] = [
    await memory.recall("s", "peanut"),
    await memory.exportMemories("s"),
  ];
  expect(recalled.hits).toMatchObject([
    { name: "allergy", retention: 1, memory: { tags: ["health"], surfaceCount: 1 } },
  ]);
  expect(JSON.stringify([recalled, exported])).not.toMatch(/Grace|"ann"/);
  expect(JSON.stringify(await memory.exportMemories("s", { queries: true }))).toContain("Grace");
  expect(await memory.consolidate("s", { apply: true })).toMatchObject({
    evaluated: 1,
    archived: 0,
  });
  expect(await names("Oslo")).toEqual([]);
  await memory.remember("s", "old", { summary: "The office is in Oslo again" });
  expect(await names("Oslo")).toEqual(["old"]);
});

test("an export, imported after eraseAll, leaves the memories without the stored queries", async () => {
  const { root, memory, names } = released();
  expect(bytesIn(root).includes("Grace")).toBe(true);
  const exported = await memory.exportMemories("s");
  await memory.eraseAll("s");
  expect(bytesIn(root).includes("peanut")).toBe(false);
  await memory.importMemories("s", exported);
  expect([await names("peanut"), bytesIn(root).includes("Grace")]).toEqual([["allergy"], false]);
});
