import fc from "fast-check";
import { expect, test } from "vitest";
import { fieldAt, parseInput } from "../src/common/schemas.js";
import { documentSchema } from "../src/source/document.js";
import { refSchema, saveOptions } from "../src/source/methods.js";

const odd = fc.constantFrom(undefined, null, "", "..", "a/b", "\0", 1, true, [], {});
const often = (value) => fc.oneof({ arbitrary: fc.constant(value), weight: 12 }, odd);
const like = (sound) =>
  fc.record(Object.fromEntries(Object.entries(sound).map(([key, one]) => [key, often(one)])), {
    requiredKeys: [],
  });

function outcome(schema, value) {
  try {
    return { value: parseInput(schema, value, "argument") };
  } catch ({ code, message }) {
    return { code, message };
  }
}

function uncompiledOutcome(schema, value) {
  const { data, error } = schema.safeParse(value);
  if (!error) return { value: data };
  const { path, keys = [], message } = error.issues[0];
  const field = fieldAt("argument", [...path, ...keys.slice(0, 1)]);
  return { code: "invalid_input", message: `${field}: ${message}` };
}

test.each([
  ["a key", refSchema, { scope: "s", kind: "K", name: "n", tenant: "t" }],
  ["options", saveOptions, { ifAbsent: false, ifMatch: "e", entries: [{ path: "a", bytes: "b" }] }],
  ["a document", documentSchema, { apiVersion: "v", kind: "K", metadata: { name: "n" }, spec: {} }],
])("%s is read as its uncompiled schema reads it", (_, schema, sound) => {
  const values = fc.sample(fc.oneof(like(sound), odd), { seed: 1, numRuns: 400 });
  const outcomes = values.map((value) => outcome(schema, value));
  expect(outcomes).toStrictEqual(values.map((value) => uncompiledOutcome(schema, value)));
  expect(new Set(outcomes.map(({ code }) => code))).toEqual(new Set([undefined, "invalid_input"]));
});
