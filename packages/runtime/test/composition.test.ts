import { runCount, runQuery } from "@portproof/core";
import { InMemorySource } from "@portproof/in-memory";
import { createResolver } from "@portproof/runtime";
import { expect, it, vi } from "vitest";
import { readReference } from "./support/dna-files.js";
import { describeSourceAnswers, expectOutsideQueries } from "./support/source-answers.js";

// The other rules are pinned by goldens/composition.
describeSourceAnswers("InMemorySource", () => new InMemorySource());

it("runQuery and runCount answer the 10 outside query cases", async (context) => {
  const { docs, cases } = readReference(context, "query/f2-query.json");
  const over = (run) => (kind, query) =>
    run(
      docs.filter((doc) => doc.kind === kind),
      query,
    );
  await expectOutsideQueries(
    cases,
    { query: over(runQuery), count: over(runCount) },
    { inKeyOrder: false },
  );
});

const doc = (kind, name, spec) => ({ apiVersion: "v1", kind, metadata: { name }, spec });
const request = { scope: "app", kind: "Theme", name: "t" };

async function inheriting() {
  const source = new InMemorySource();
  const etag = await source.save("_lib", doc("Theme", "t", { font: { size: 9 } }));
  return { source, etag, resolver: createResolver(source) };
}

it("CMP-17 reports each step's layer and etag", async () => {
  const { resolver, etag } = await inheriting();
  expect((await resolver.resolve(request)).provenance.steps).toEqual([
    { scope: "app", tenant: null, found: false, contributed: false, layer: null, etag: null },
    { scope: "_lib", tenant: null, found: true, contributed: true, layer: "base", etag },
  ]);
});

it.each([
  ["get", (key) => key.kind === "Theme" && key.scope === "app"],
  ["get", (key) => key.kind === "ScopeManifest"],
  ["list", () => true],
  ["listScopes", () => true],
])("CMP-20 takes no failure of %s for a miss", async (member, fails) => {
  const { source, resolver } = await inheriting();
  const [sound, error] = [source[member].bind(source), new Error("down")];
  vi.spyOn(source, member).mockImplementation((...args) =>
    fails(args[0]) ? Promise.reject(error) : sound(...args),
  );
  await expect(resolver.resolve(request)).rejects.toBe(error);
});

it("CMP-20 sees the next write, and no change to a result", async () => {
  const { source, resolver } = await inheriting();
  (await resolver.resolve(request)).doc.spec.font.size = 0;
  expect((await resolver.resolve(request)).doc.spec).toEqual({ font: { size: 9 } });
  await source.save("app", doc("LayerPolicy", "p", { rules: { Theme: { inherit: false } } }));
  expect((await resolver.resolve(request)).doc).toBeNull();
});

it("refuses a bad request, and names a manifest whose parent is no scope name", async () => {
  const { source, resolver } = await inheriting();
  for (const bad of [{ tenant: "" }, { tennant: "acme" }, { scope: "a/b" }]) {
    await expect(resolver.resolve({ ...request, ...bad })).rejects.toMatchObject({
      code: "invalid_input",
    });
  }
  await source.save("app", doc("ScopeManifest", "app", { parentScope: 7 }));
  await expect(resolver.chain("app")).rejects.toThrow('ScopeManifest "app": spec.parentScope');
});
