import { HashEmbedder, SEARCH_LIMITS } from "@portproof/core";
import { InMemorySearchProvider } from "@portproof/in-memory";
import { expect, test, vi } from "vitest";

const record = { scope: "s", kind: "note", name: "a", text: "walrus" };
const request = { scope: "s", query: "walrus", k: 1 };
const distinct = (count) => Array.from({ length: count }, (_, at) => `w${at}`).join(" ");

test.each([
  ["name", "é".repeat(SEARCH_LIMITS.keyPartBytes / 2 + 1)],
  ["title", "x".repeat(SEARCH_LIMITS.titleBytes + 1)],
  ["text", "x".repeat(SEARCH_LIMITS.textCharacters + 1)],
  ["text", distinct(SEARCH_LIMITS.textDistinctWords + 1)],
])("a %s past its limit is refused by name (%#)", async (field, value) => {
  const provider = new InMemorySearchProvider();
  await expect(provider.index([record, { ...record, [field]: value }])).rejects.toMatchObject({
    code: "invalid_input",
    field: `records[1].${field}`,
  });
  expect(await provider.search(request)).toEqual([]);
});

test.each([
  ["query", distinct(SEARCH_LIMITS.queryDistinctWords + 1)],
  ["tennant", "acme"],
])("a request is refused for its %s", async (field, value) => {
  const found = new InMemorySearchProvider().search({ ...request, [field]: value });
  await expect(found).rejects.toMatchObject({ code: "invalid_input", field: `request.${field}` });
});

test("unchanged and blank texts are not embedded", async () => {
  const embedder = new HashEmbedder();
  const embed = vi.spyOn(embedder, "embed");
  const provider = new InMemorySearchProvider({ embedder });
  await provider.index([record, { ...record, name: "b" }, { ...record, name: "blank", text: " " }]);
  await provider.index([{ ...record, title: "New" }]);
  expect(embed.mock.calls).toEqual([[["walrus"]]]);
});
