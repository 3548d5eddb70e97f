// What the manual says of the three reference stores, where the contract leaves a choice.
import { describe, expect, test } from "vitest";

const row = (id, metadata = {}, vector = [1, 0]) => ({ id, vector, metadata });
const idsOf = (rows) => rows.map(({ id }) => id).join("");

export function describeReferenceChoices(open) {
  describe("the reference's own choices", () => {
    test("each condition on values of every type, and its negation", async () => {
      const store = open({ dims: 2 });
      const values = {
        a: null,
        b: [],
        c: [1, "x"],
        d: [[1]],
        e: { 0: 1, in: { x: "Zé" } },
        f: 1,
        g: "x1",
      };
      await store.upsert([...Object.entries(values).map(([id, v]) => row(id, { v })), row("h")]);
      const matches = [
        [{ op: "exists", key: "v" }, "abcdefg"],
        [{ op: "isNull", key: "v" }, "a"],
        [{ op: "eq", key: "v", value: 1 }, "f"],
        [{ op: "in", key: "v", values: [1, "x"] }, "f"],
        [{ op: "gt", key: "v", value: 0 }, "f"],
        [{ op: "hasAny", key: "v", values: [1, "x1"] }, "c"],
        [{ op: "hasAny", key: "v", values: [] }, ""],
        [{ op: "hasAll", key: "v", values: [] }, "bcd"],
        [{ op: "hasAll", key: "v", values: ["1", "x"] }, ""],
        [{ op: "contains", key: "v", value: "x" }, "g"],
        [{ op: "contains", key: "v", value: "" }, "g"],
        [{ op: "eq", path: ["v"], value: 1 }, "f"],
        [{ op: "eq", path: ["v", "0"], value: 1 }, "e"],
        [{ op: "exists", path: ["v", "0"] }, "e"],
        [{ op: "exists", path: ["v", "length"] }, ""],
        [{ op: "lt", path: ["v", "in", "x"], value: "a" }, "e"],
        [{ op: "ne", path: ["v", "in", "x"], value: "Zé" }, "abcdfgh"],
      ];
      for (const [filter, due] of matches) {
        const others = [..."abcdefgh"].filter((id) => !due.includes(id)).join("");
        const found = [filter, { op: "not", filter }].map((one) =>
          store.list({ filter: one, limit: 9 }),
        );
        expect((await Promise.all(found)).map(idsOf), JSON.stringify(filter)).toEqual([
          due,
          others,
        ]);
      }
    });

    test("an update merges the top-level keys, and an unknown id is not_found", async () => {
      const store = open({ dims: 2 });
      await store.upsert([{ ...row("a", { kept: 1, loc: { x: 1 } }), text: "" }]);
      await store.update("a", { metadata: JSON.parse('{"loc":{"y":2},"__proto__":null}') });
      expect(JSON.parse(JSON.stringify(await store.get(["a", "a", "b"])))).toStrictEqual(
        JSON.parse('[{"id":"a","text":"","metadata":{"kept":1,"loc":{"y":2},"__proto__":null}}]'),
      );
      await expect(store.update("b", {})).rejects.toMatchObject({ code: "not_found" });
    });

    test("input that is not JSON, or is past a limit, is refused by its field", async () => {
      const store = open({ dims: 2 });
      const circle = {};
      circle.self = circle;
      const negation = { op: "not" };
      negation.filter = negation;
      const refusals = [
        [() => store.upsert([row("a", { at: new Date() })]), "rows[0].metadata.at"],
        [() => store.upsert([row("a", { n: [Number.NaN] })]), "rows[0].metadata.n[0]"],
        [() => store.upsert([row("a", { n: undefined })]), "rows[0].metadata.n"],
        [() => store.upsert([row("a", { circle })]), expect.stringContaining("circle.self")],
        [() => store.upsert([{ ...row("a"), text: "x".repeat(4_000_001) }]), "rows[0].text"],
        [() => store.count(negation), "filter"],
        [() => store.count(null), "filter"],
        [() => store.deleteWhere(undefined), "filter"],
        [() => store.updateWhere(undefined, { metadata: {} }), "filter"],
        [() => store.replaceWhere(undefined, []), "filter"],
        [() => store.deleteWhere({ op: "exists" }), "filter.key"],
        [() => store.deleteWhere({ op: "exists", key: "a", path: ["a"] }), "filter.key"],
        [() => store.list({ limit: 1, where: {} }), "request.where"],
        [() => store.index.create(0), "dims"],
      ];
      for (const [call, field] of refusals) {
        await expect(call()).rejects.toMatchObject({ code: "invalid_input", field });
      }
      const embedder = { modelId: "other", dims: 3, embed: async () => [] };
      expect(() => open({ dims: 2, embedder })).toThrow("options.embedder");
      expect(store.addTexts).toBeUndefined();
    });

    test("a write after a drop makes the collection again", async () => {
      const store = open({ dims: 2 });
      await store.upsert([row("a")]);
      await store.index.drop();
      await expect(store.index.describe()).rejects.toMatchObject({ code: "not_found" });
      expect(await store.query({ vector: [1, 0], k: 1 })).toEqual([]);
      await store.upsert([row("b")]);
      expect(idsOf(await store.list({ limit: 9 }))).toBe("b");
    });
  });
}

/** `open` puts every collection in one database. */
export function describeSharedCollections(open) {
  describe("handles on one database", () => {
    test("a misspelt option is refused", () => {
      expect(() => open({ dims: 2, colection: "a" })).toThrow("options.colection");
    });

    test("a handle that outlives a drop reaches no other collection, and no other width", async () => {
      const [stale, dropping] = [1, 2].map(() => open({ dims: 2, collection: "dropped" }));
      await stale.upsert([row("a")]);
      await dropping.index.drop();
      const next = open({ dims: 2, collection: "next" });
      await next.upsert([row("n")]);
      await stale.upsert([row("b")]);
      expect(idsOf(await stale.list({ limit: 9 }))).toBe("b");
      expect(idsOf(await next.list({ limit: 9 }))).toBe("n");

      await dropping.index.drop();
      await dropping.index.create(3);
      await dropping.upsert([row("c", {}, [1, 0, 0])]);
      for (const call of [
        () => stale.upsert([row("d")]),
        () => stale.replaceWhere({ op: "not", filter: { op: "exists", key: "x" } }, [row("d")]),
        () => stale.update("c", { vector: [0, 1] }),
        () => stale.query({ vector: [1, 0], k: 1 }),
      ]) {
        await expect(call()).rejects.toMatchObject({ code: "embedding_space_mismatch" });
      }
      expect(idsOf(await dropping.query({ vector: [1, 0, 0], k: 9 }))).toBe("c");
    });
  });
}

/** `store` is open on the collection that fixtures/released holds. */
export async function expectReleasedRows(store) {
  const metadata = { tenant: "acme", price: 2.5, active: true };
  const filter = { op: "gt", key: "price", value: 2 };
  expect(await store.query({ vector: [1, 0], k: 5, filter })).toStrictEqual([
    { id: "a", score: 1, metadata },
  ]);
  await store.upsert([{ ...row("c"), text: "New" }]);
  expect(await store.list({ limit: 9 })).toStrictEqual([
    { id: "a", metadata },
    { id: "b", metadata: { tenant: "birch" } },
    { id: "c", metadata: {}, text: "New" },
  ]);
}
