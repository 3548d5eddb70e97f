import { episodeId, parseArguments, sessionStoreMethods } from "@portproof/core";
import { instantSchema, storedJsonSchema } from "@portproof/core/internal";
import { expect, test } from "vitest";

const scope = { org: "acme", uid: "ada" };

test("what JSON would change or cannot hold is refused", () => {
  const circular = { self: {} };
  circular.self = circular;
  let doubled: unknown = "x";
  for (let level = 0; level < 60; level++) doubled = [doubled, doubled];
  const values = [
    Number.NaN,
    1n,
    new Date(),
    new Map(),
    [undefined],
    { "\0": 1 },
    circular,
    doubled,
    "é".repeat(2_100_000),
  ];
  expect(values.map((value) => storedJsonSchema.safeParse(value).success)).toEqual(
    values.map(() => false),
  );
});

test("an instant is UTC to the millisecond, within the years that sort as text", () => {
  expect(instantSchema.parse("2024-03-01T01:00:00.123456+02:00")).toBe("2024-02-29T23:00:00.123Z");
  for (const time of [
    "9999-12-31T23:00:00-05:00",
    "0000-01-01T00:00:00Z",
    "2023-02-29T00:00:00Z",
    0,
  ]) {
    expect(instantSchema.safeParse(time).success, String(time)).toBe(false);
  }
});

test("a cursor from elsewhere, or from a newer release, is refused", () => {
  const list = (cursor) => () =>
    parseArguments(sessionStoreMethods.list, { scope, options: { cursor } });
  const encoded = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
  for (const cursor of ["", "junk", encoded(7), encoded([1, "soon", "s1"])]) {
    expect(list(cursor)).toThrow("options.cursor: is not a cursor of this list");
  }
  expect(list(encoded([2]))).toThrow("cursor format 2");
});

test("an episode's id is stable between releases", () => {
  const id = episodeId(scope, {
    at: "1970-01-01T00:00:00Z",
    kind: "k",
    summary: "s",
    importance: 1,
  });
  expect(id).toBe("ep1_771622dca4ee9669ebdce0501c990adaa0259438d0f0b23699ed9af84eb62375");
});
