import { createEraser, memorySurface } from "@portproof/runtime";
import { describe, expect, test, vi } from "vitest";
import { docOf, holdingIndex, keyOf, stack } from "./support.js";

const walrus = { summary: "walrus" };
const acme = { tenant: "acme" };

test("erasing takes one layer alone, and a tenant keeps no copy of what it forgot", async () => {
  const { memory, source, names, stored } = stack();
  for (const layer of [{}, acme]) await memory.remember("s", "both", walrus, layer);
  await memory.remember("s", "base", walrus);
  await source.save("s", { ...docOf("both", {}), kind: "Note" });
  expect(await memory.erase("s", "base", acme)).toEqual({ erased: 0 });
  expect(await memory.eraseAll("s", acme)).toEqual({ erased: 1 });
  expect(await names("walrus", acme)).toEqual(["base", "both"]);

  await memory.forget("s", "base", acme);
  expect(await memory.eraseAll("s")).toEqual({ erased: 2 });
  expect(JSON.stringify(await stored("base", acme))).not.toContain("walrus");
  expect(await source.listKeys("s")).toMatchObject([{ kind: "Note" }]);
});

test.for(["erase", "eraseAll"])("%s takes every apiVersion, and drafts alone", async (verb) => {
  const { memory, source } = stack();
  for (const apiVersion of ["portproof/v1", "portproof/v2", "other/v1"]) {
    await source.save("s", docOf("m", walrus, apiVersion));
    for (const name of ["m", "draft"]) await source.saveDraft("s", docOf(name, walrus, apiVersion));
  }
  if (verb === "eraseAll") expect(await memory.eraseAll("s")).toEqual({ erased: 2 });
  else
    for (const name of ["m", "draft"]) expect(await memory.erase("s", name)).toEqual({ erased: 1 });
  expect([await source.list("s"), await source.listDrafts("s")]).toEqual([[], []]);
});

test("index entries go too whose documents were deleted in the Source", async () => {
  const { memory, source, indexed } = stack({ maxK: 10 });
  for (let n = 0; n < 25; n++) {
    await memory.remember("s", `m${n}`, walrus);
    await source.delete(keyOf(`m${n}`));
  }
  await memory.erase("s", "m0");
  expect(await indexed("walrus")).toHaveLength(24);
  await memory.eraseAll("s");
  expect(await indexed("walrus")).toEqual([]);
});

test("a provider that fails rejects the erasure, and a retry finishes it", async () => {
  const { memory, search, indexed, stored } = stack();
  await memory.remember("s", "m", walrus);
  vi.spyOn(search, "delete").mockRejectedValueOnce(new Error("down"));
  await expect(memory.eraseAll("s")).rejects.toThrow("down");
  expect(await memory.eraseAll("s")).toEqual({ erased: 1 });
  expect([await stored("m"), await indexed("walrus")]).toEqual([undefined, []]);
});

test("a remember that was called first is erased, though nobody waited for it", async () => {
  const { memory, source, indexed } = stack();
  await Promise.all([memory.remember("s", "m", walrus), memory.eraseAll("s")]);
  expect([await source.list("s"), await indexed("walrus")]).toEqual([[], []]);
});

describe.for(["remember", "backfillIndex"])("a slow %s of another instance", (verb) => {
  async function overtakenBy(change) {
    const parts = stack();
    await parts.memory.remember("s", "m", walrus);
    const { held, reached, release } = holdingIndex(parts.search);
    const slow = parts
      .another({ search: held })
      [verb]("s", ...(verb === "remember" ? ["m", walrus] : []));
    await reached;
    await change(parts.memory);
    release();
    await slow;
    return [await parts.indexed("walrus"), await parts.indexed("violin")];
  }

  test("leaves the newer text in the index", async () => {
    const rewrite = (memory) => memory.remember("s", "m", { summary: "violin" });
    expect(await overtakenBy(rewrite)).toEqual([[], ["m"]]);
  });

  test("leaves no erased text in the index", async () => {
    expect(await overtakenBy((memory) => memory.erase("s", "m"))).toEqual([[], []]);
  });
});

test("an index write that lands after its time limit leaves no erased text", async () => {
  const { memory, another, search, indexed } = stack();
  const { held, release } = holdingIndex(search);
  const { warnings } = await another({ search: held, timeoutMs: 5 }).remember("s", "m", walrus);
  expect(warnings).toMatchObject([{ code: "index_failed" }]);
  await memory.erase("s", "m");
  const deleted = vi.spyOn(held, "delete");
  release();
  await vi.waitUntil(() => deleted.mock.settledResults[0]?.type === "fulfilled", 60_000);
  expect(await indexed("walrus")).toEqual([]);
});

test("as a surface, memories are erased by user, and by the origin that they name", async () => {
  const { memory, names } = stack();
  const origins = { a: ["Session/1"], b: ["Issue/1", "e1"], c: ["Session/10"], d: undefined };
  for (const [name, sourceRefs] of Object.entries(origins)) {
    for (const tenant of ["ada", "bob"])
      await memory.remember("s", name, { ...walrus, sourceRefs }, { tenant });
  }
  const surfaces = [memorySurface(memory, ({ org, uid }) => ({ scope: org, tenant: uid }))];
  const left = async (selector) => {
    const report = await createEraser({ surfaces }).erase({ org: "s", uid: "ada" }, selector);
    expect(report.complete).toBe(true);
    return [report.counts.copies, (await names("walrus", { tenant: "ada" })).join("")];
  };
  expect(await left({ kind: "sessions", ids: [] })).toEqual([0, "abcd"]);
  expect(await left({ kind: "sessions", ids: ["1"] })).toEqual([1, "bcd"]);
  expect(await left({ kind: "episodes", ids: ["e1"] })).toEqual([1, "cd"]);
  expect(await left({ kind: "all" })).toEqual([2, ""]);
  expect(await names("walrus", { tenant: "bob" })).toHaveLength(4);
});
