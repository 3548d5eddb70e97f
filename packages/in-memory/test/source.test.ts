import { describeSourceContract } from "@portproof/contracts/suites";
import { InMemorySource } from "@portproof/in-memory";
import { describe, expect, it } from "vitest";
import { specimens } from "../../mutants/src/source/index.js";

describeSourceContract("InMemorySource", { ...specimens.reference, timeoutMs: 60_000 });

// All reference Sources get these checks from one class in core.
describe("limits", () => {
  const doc = (spec) => ({ apiVersion: "v1", kind: "K", metadata: { name: "n" }, spec });
  const nest = (levels, wrap) => Array.from({ length: levels }).reduce(wrap, {});
  const deep = (levels) => doc(nest(levels - 2, (a) => ({ a })));
  const sized = (bytes) => doc({ a: "x".repeat(bytes - JSON.stringify(doc({ a: "" })).length) });
  const files = (count, bytes) =>
    Array.from({ length: count }, (_, n) => ({ path: `${n}`, bytes }));
  const MIB = 1024 * 1024;

  it.each([
    ["nesting", () => [deep(101)], /^doc\.spec\.a.*limit of 100 levels/],
    ["far too much nesting", () => [deep(100_000)], /limit of 100 levels/],
    ["size", () => [sized(16 * MIB + 1)], /^doc: .*limit of 16777216 bytes/],
    ["shared parts", () => [doc(nest(60, (a) => ({ ["x".repeat(999)]: a, a })))], /16777216/],
    [
      "an entry",
      () => [doc({}), { entries: files(1, new Uint8Array(32 * MIB + 1)) }],
      /entries\[0\]\.bytes.*33554432/,
    ],
    ["all entries", () => [doc({}), { entries: files(9, new Uint8Array(32 * MIB)) }], /268435456/],
    ["the number of entries", () => [doc({}), { entries: files(10_001, "") }], /10000 entries/],
    ["one path twice", () => [doc({}), { entries: [...files(1, ""), ...files(1, "")] }], /twice/],
    ["a misspelt option", () => [doc({}), { tennant: "acme" }], /options\.tennant/],
  ])("refuses %s by name, and writes nothing", async (_, build, message) => {
    const source = new InMemorySource();
    await expect(source.save("s", ...build())).rejects.toMatchObject({
      code: "invalid_input",
      message: expect.stringMatching(message),
    });
    expect(await source.listScopes()).toEqual([]);
  });

  it("accepts a document at each limit", async () => {
    const source = new InMemorySource();
    for (const saved of [deep(100), sized(16 * MIB)]) {
      await source.save("s", saved);
      expect(await source.list("s")).toEqual([saved]);
    }
  });

  it.each([
    ["conditions", (count) => Object.fromEntries(files(count).map(({ path }) => [path, 1]))],
    ["steps in a path", (count) => ({ [Array(count).fill("a").join(".")]: 1 })],
  ])("takes 100 %s, and no more", async (_, filterOf) => {
    const query = (count) => new InMemorySource().query("s", "K", { filter: filterOf(count) });
    expect(await query(100)).toEqual([]);
    await expect(query(101)).rejects.toThrow("limit of 100");
  });

  it("matches a pattern on which one regular expression would never end", async () => {
    const source = new InMemorySource();
    await source.save("s", doc({ v: "a".repeat(10_000) }));
    expect(
      await source.query("s", "K", { filter: { v: { like: `${"%a".repeat(50)}b` } } }),
    ).toEqual([]);
  });
});
