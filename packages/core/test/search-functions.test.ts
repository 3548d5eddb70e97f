import { HashEmbedder, reciprocalRankFusion, tokenize } from "@portproof/core";
import { compareCodePoints, unitVector } from "@portproof/core/internal";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const SEEDED = { seed: 1, numRuns: 200 };

describe("reciprocalRankFusion", () => {
  test("RRF-01: a score is the sum of 1 / (k + rank), with k 60 by default", () => {
    const lists = Object.freeze([Object.freeze(["a", "b"]), Object.freeze(["b"])]);
    expect(reciprocalRankFusion(lists)).toEqual([
      { id: "b", score: 1 / 62 + 1 / 61 },
      { id: "a", score: 1 / 61 },
    ]);
    expect(reciprocalRankFusion([["a"]], { k: 0.5 })).toEqual([{ id: "a", score: 1 / 1.5 }]);
  });

  test.each([0, -1, Number.NaN, Infinity, "60", null])("RRF-01: k %o is invalid_input", (k) => {
    expect(() => reciprocalRankFusion([], { k })).toThrow(
      expect.objectContaining({ code: "invalid_input" }),
    );
  });

  test("RRF-02: a repeated id counts at its first place, and later ids keep theirs", () => {
    expect(reciprocalRankFusion([["a", "a", "b"]])).toEqual([
      { id: "a", score: 1 / 61 },
      { id: "b", score: 1 / 63 },
    ]);
    expect([reciprocalRankFusion([]), reciprocalRankFusion([[], []])]).toEqual([[], []]);
  });

  test("RRF-03: ties go by code point", () => {
    const fused = reciprocalRankFusion([["😀"], ["～"], ["a"], ["B"]]);
    expect(fused.map(({ id }) => id)).toEqual(["B", "a", "～", "😀"]);
  });

  test("RRF-03: the order of the lists changes no bit", () => {
    const lists = fc.array(fc.array(fc.constantFrom(..."abcdefgh")), { maxLength: 7 });
    const holds = (given) =>
      expect(reciprocalRankFusion(given.toReversed())).toEqual(reciprocalRankFusion(given));
    fc.assert(
      fc.property(lists, (given) => void holds(given)),
      SEEDED,
    );
  });
});

test.each([
  ["Hello, WORLD_42!", ["hello", "world", "42"]],
  ["cafe\u0301 ﬁn Ｘ２", ["café", "fin", "x2"]],
  ["Привет 日本語 हिन्दी", ["привет", "日本語", "हिन्दी"]],
  ["?! 😀", []],
])("tokenize(%j)", (text, tokens) => {
  expect(tokenize(text)).toEqual(tokens);
});

test("compareCodePoints orders as UTF-8 bytes do", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "é", "\ud7ff", "\ue000", "～", "😀") });
  const agrees = (a, b) =>
    Math.sign(compareCodePoints(a, b)) === Buffer.compare(Buffer.from(a), Buffer.from(b));
  fc.assert(fc.property(text, text, agrees), SEEDED);
});

test("the hash embedder takes axis and sign from SHA-256, and leaves a zero sum zero", async () => {
  // SHA-256("abc") starts ba7816bf 8f: 0xba7816bf % 384 is 63, and 0x8f is odd.
  const [abc, none] = await new HashEmbedder().embed(["ABC abc", "?!"]);
  expect(abc).toEqual(new Array(384).fill(0).with(63, 1));
  expect(none).toEqual(new Array(384).fill(0));
  expect(() => new HashEmbedder({ dims: 0 })).toThrow("dims");
});

test("unitVector survives huge and tiny lengths", () => {
  for (const scale of [1e300, 1e-300]) {
    expect(unitVector([3 * scale, -4 * scale])).toEqual(new Float32Array([0.6, -0.8]));
  }
  expect(unitVector([0, -0])).toBeNull();
});
