import { InMemorySource } from "@portproof/in-memory";
import { scanSource, searchWithFallback } from "@portproof/runtime";
import { describe, expect, it, vi } from "vitest";

const doc = (kind, name, spec, apiVersion = "v1") => ({
  apiVersion,
  kind,
  metadata: { name },
  spec,
});
const request = { scope: "s", query: "walrus heron Walrus", k: 10 };
const scores = ({ hits }) => hits.map(({ kind, name, score }) => `${kind}/${name} ${score}`);
const rejecting = (error) => ({ search: () => Promise.reject(error) });

async function filled() {
  const source = new InMemorySource();
  await source.save("s", doc("Note", "deep", { a: [{ b: "WALRUS" }], c: "heron" }));
  await source.save("s", doc("Note", "half", { text: "one\nwalrus" }));
  await source.save("s", doc("Memo", "tied", { text: "heron" }));
  await source.save("s", doc("Note", "walrus", { walrus: 1, heron: ["wal", "rus"] }));
  await source.save("s", doc("Note", "deep", { text: "otter" }), { tenant: "acme" });
  await source.save("other", doc("Note", "far", { text: "walrus" }));
  return source;
}

describe("FBK-01 searchWithFallback", () => {
  it("returns a working provider's answer, even an empty one", async () => {
    const stack = { source: await filled(), provider: { search: async () => [] } };
    expect(await searchWithFallback(stack, request)).toEqual({ hits: [], degraded: false });
  });

  it("says why it scanned", async () => {
    const [source, cause] = [await filled(), new Error("down")];
    const first = { ...request, k: 1 };
    const hits = [{ scope: "s", kind: "Note", name: "deep", score: 1 }];
    const scanned = { hits, degraded: true, truncated: false };
    expect(await searchWithFallback({ source }, first)).toEqual({
      ...scanned,
      reason: "no_provider",
    });
    expect(await searchWithFallback({ source, provider: rejecting(cause) }, first)).toEqual({
      ...scanned,
      reason: "provider_failed",
      cause,
    });
  });

  it("hides neither bad input nor a failing Source", async () => {
    const [source, invalid] = [await filled(), { code: "invalid_input" }];
    const provider = rejecting(invalid);
    await expect(searchWithFallback({ source, provider }, request)).rejects.toBe(invalid);
    await expect(searchWithFallback({ source }, { ...request, k: -1 })).rejects.toMatchObject(
      invalid,
    );
    await expect(searchWithFallback({ source, scanLimit: 0 }, request)).rejects.toMatchObject(
      invalid,
    );
    await source.close();
    await expect(searchWithFallback({ source }, request)).rejects.toMatchObject({ code: "closed" });
  });

  it.each([{ scope: "a/b" }, { kind: ".." }, { tenant: "a\\b" }, { query: "?!" }, { k: 0 }])(
    "finds nothing for %j",
    async (part) => {
      const found = await searchWithFallback({ source: await filled() }, { ...request, ...part });
      expect(found.hits).toEqual([]);
    },
  );
});

describe("FBK-02 the scan", () => {
  it.each([
    [{}, ["Note/deep 1", "Memo/tied 0.5", "Note/half 0.5"]],
    [{ tenant: "" }, ["Note/deep 1", "Memo/tied 0.5", "Note/half 0.5"]],
    [{ tenant: "acme" }, ["Memo/tied 0.5", "Note/half 0.5"]],
    [{ kind: "Memo" }, ["Memo/tied 0.5"]],
  ])("scores the string values of the visible set for %j", async (part, expected) => {
    expect(scores(await scanSource(await filled(), { ...request, ...part }))).toEqual(expected);
  });

  it("gives namesakes one hit", async () => {
    const source = await filled();
    await source.save("s", doc("Memo", "tied", { text: "heron walrus" }, "v2"));
    expect(scores(await scanSource(source, { ...request, kind: "Memo" }))).toEqual(["Memo/tied 1"]);
  });

  it("matches the caller's text, and what that leaves out takes no place", async () => {
    const textOf = ({ kind, spec }) => (kind === "Memo" ? null : (spec.text ?? ""));
    const found = await scanSource(await filled(), { ...request, k: 1 }, { textOf });
    expect(scores(found)).toEqual(["Note/half 0.5"]);
  });
});

it.each([
  [2, true],
  [3, true],
  [4, false],
])("FBK-03 reads %i documents of 4 with that scanLimit", async (scanLimit, truncated) => {
  const source = await filled();
  const query = vi.spyOn(source, "query");
  expect(await searchWithFallback({ source, scanLimit }, request)).toMatchObject({ truncated });
  expect(query.mock.settledResults.flatMap(({ value }) => value)).toHaveLength(scanLimit);
});
