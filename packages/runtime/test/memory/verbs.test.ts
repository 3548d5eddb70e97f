import { expect, test, vi } from "vitest";
import { stack } from "./support.js";

test("MEM-22: a backfill embeds nothing after a remember or a reinforcement", async () => {
  const { memory, embedder } = stack();
  await memory.remember("s", "m", { summary: "walrus" });
  await memory.recall("s", "walrus");
  const embed = vi.spyOn(embedder, "embed");
  expect(await memory.backfillIndex("s")).toBe(1);
  expect(embed).not.toHaveBeenCalled();
});

test("with a provider, recall never scans the Source", async () => {
  const { memory, source } = stack();
  for (let at = 0; at < 30; at++) await memory.remember("s", `m${at}`, { summary: "walrus" });
  const scans = (["list", "listKeys", "query"] as const).map((name) => vi.spyOn(source, name));
  const get = vi.spyOn(source, "get");
  await memory.recall("s", "walrus", { reconsolidate: false });
  expect([get, ...scans].map(({ mock }) => mock.calls.length)).toEqual([15, 0, 0, 0]);
});

test("a memory that the provider refuses keeps no other out of the index", async () => {
  const { memory } = stack();
  await memory.remember(
    "s",
    "huge",
    { summary: "x", body: "x".repeat(1_000_001) },
    { index: false },
  );
  await memory.remember("s", "m", { summary: "walrus" }, { index: false });
  await expect(memory.backfillIndex("s")).rejects.toMatchObject({ field: "Memory/huge" });
  expect((await memory.recall("s", "walrus")).hits[0]?.name).toBe("m");
});

test("a misspelt option, and a newer format, are refused by name", async () => {
  const { memory, source } = stack();
  await expect(memory.forget("s", "m", { tennant: "t" } as never)).rejects.toMatchObject({
    field: "options.tennant",
  });
  await source.save("s", {
    apiVersion: "portproof/v2",
    kind: "Memory",
    metadata: { name: "m" },
    spec: {},
  });
  await expect(memory.consolidate("s")).rejects.toMatchObject({ code: "schema_too_new" });
});
