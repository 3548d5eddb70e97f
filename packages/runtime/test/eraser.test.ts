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

test.for([["episodes"], ["profile"], ["episodes", "profile"]])(
  "an erasure over an unguarded %s is carried out, and is not complete",
  async (unguarded) => {
    const [parts, strangers] = [inMemorySubject(), inMemorySubject()];
    for (const name of unguarded) parts[name] = strangers[name];
    const eraser = createEraser({ ...parts, surfaces: [] });
    for (const selector of [{ kind: "sessions", ids: ["s1"] }, { kind: "all" }]) {
      await parts.episodes.append(scope, { ...episode(selector.kind), sessionId: "s1" });
      const { complete, counts, surfaces } = await eraser.erase(scope, selector);
      expect([complete, counts]).toEqual([false, { episodes: 1, facts: 0, copies: 0 }]);
      expect(surfaces.map(({ name }) => name)).toEqual(unguarded);
      expect(surfaces[0].error.message).toContain("accepted a write derived before the erasure");
      const budget = { items: 9, characters: 999 };
      expect((await parts.episodes.query(scope, { budget })).items).toEqual([]);
      expect((await parts.profile.get(scope, { budget })).items).toEqual([]);
    }
  },
);

test.for([
  [["episodes", "watermarks"], { episodes: 1, facts: 0, copies: 0 }],
  [["profile", "watermarks", "accessEvents"], { episodes: 0, facts: 1, copies: 0 }],
  [["surfaces"], { episodes: 0, facts: 0, copies: 3 }],
])("a product that has only %j can erase a user", async ([names, counts]) => {
  const all = { ...inMemorySubject(), surfaces: [{ name: "cache", erase: async () => 3 }] };
  await all.episodes.append(scope, episode("walrus"));
  await all.profile.setIdentity(scope, { name: "Ada" });
  const eraser = createEraser(Object.fromEntries(names.map((name) => [name, all[name]])));
  expect(await eraser.erase(scope, { kind: "all" })).toMatchObject({ complete: true, counts });
});

test("a store under a wrong name, or nothing to erase, is refused at the start", () => {
  const { episodes, profile, watermarks, surfaces } = inMemorySubject();
  const sessions = surfaces[0].surface;
  expect(() => createEraser({ episode: episodes, profile, watermarks })).toThrow(/^episode: /);
  expect(() => createEraser({ episodes, watermarks, sessions })).toThrow(/Pass it as surfaces/);
  expect(() => createEraser({ watermarks })).toThrow(/something to erase/);
});

test("an index of episodes is not called erased by an eraser that cannot name them", async () => {
  const index = inMemorySubject().surfaces.find(({ keyedBy }) => keyedBy === "episode").surface;
  const eraser = createEraser({ surfaces: [index] });
  expect((await eraser.erase(scope, { kind: "all" })).complete).toBe(false);
  expect((await eraser.erase(scope, { kind: "episodes", ids: ["e1"] })).complete).toBe(true);
});

test("files that cannot be purged make the erasure incomplete", async () => {
  const error = new Error("busy");
  const surfaces = [{ name: "cache", erase: async () => 1, purge: () => Promise.reject(error) }];
  expect(await createEraser({ surfaces }).erase(scope, { kind: "all" })).toMatchObject({
    complete: false,
    surfaces: [{ name: "cache", ok: false, removed: 1, error }],
  });
});
