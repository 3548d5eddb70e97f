import { memoryErasureContract } from "@portproof/contracts";
import { runContract } from "@portproof/kit";
import { createEraser } from "@portproof/runtime";
import { expect, test, vi } from "vitest";
import { inMemorySubject } from "../../mutants/src/memory-erasure/subject.js";

const scope = { org: "acme", uid: "ada" };
const episode = (summary) => ({ at: "2024-03-01T12:00:00Z", kind: "note", summary, importance: 1 });

test.for(["watermarks", "accessEvents"])(
  "a fixture without %s fails, and says why",
  async (member) => {
    const create = () => ({ ...inMemorySubject(), [member]: undefined });
    const { counts, results } = await runContract(memoryErasureContract, { create });
    expect([counts.passed, counts.skipped]).toEqual([0, 0]);
    expect(results[0].message).toContain(`must give \`${member}\`. Without them`);
  },
);

test("a part that is missing, or a surface named twice, is refused at the start", () => {
  const surface = { name: "cache", erase: async () => 0 };
  const parts = { ...inMemorySubject(), surfaces: [] };
  expect(() => createEraser({ ...parts, watermarks: undefined })).toThrow(/^watermarks: /);
  expect(() => createEraser({ ...parts, surfaces: [surface, surface] })).toThrow(/^surfaces: /);
});

test.for([undefined, {}, { kind: "all", ids: ["s1"] }, { kind: "sessions" }])(
  "the selector %j erases nothing",
  async (selector) => {
    const parts = { ...inMemorySubject(), surfaces: [] };
    const { id } = await parts.episodes.append(scope, episode("kept"));
    await expect(createEraser(parts).erase(scope, selector)).rejects.toMatchObject({
      code: "invalid_input",
    });
    expect(await parts.episodes.get(scope, id)).toMatchObject({ state: "active" });
  },
);

test("more episodes than one batch holds are all erased", async () => {
  const parts = { ...inMemorySubject(), surfaces: [] };
  for (let n = 0; n < 2001; n++) await parts.episodes.append(scope, episode(`note ${n}`));
  expect((await createEraser(parts).erase(scope, { kind: "all" })).counts.episodes).toBe(2001);
});

test("a store that fails leaves an incomplete event, and a retry finishes", async () => {
  const parts = { ...inMemorySubject(), surfaces: [] };
  const { id } = await parts.episodes.append(scope, { ...episode("walrus"), sessionId: "s1" });
  await parts.profile.observe(scope, [
    { key: "pet", value: "walrus", confidence: 1, at: episode("").at, sourceEpisodeIds: [id] },
  ]);
  vi.spyOn(parts.profile, "invalidateBySource").mockRejectedValueOnce(new Error("down"));
  const erase = () => createEraser(parts).erase(scope, { kind: "sessions", ids: ["s1"] });
  await expect(erase()).rejects.toThrow("down");
  expect((await parts.accessEvents.list(scope)).items).toMatchObject([
    { complete: false, counts: { episodes: 1 } },
  ]);
  expect(await erase()).toMatchObject({ complete: true, counts: { facts: 1 } });
});
