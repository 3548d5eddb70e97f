import { createMemory } from "@portproof/runtime";
import fc from "fast-check";
import { expect, test } from "vitest";
import { claimsOf, conflictOf } from "../../src/proposals/claims.js";
import { pairsOf } from "../../src/proposals/group.js";
import { overlapGroups } from "../../src/proposals/overlap.js";
import { rivalPairs } from "../../src/proposals/rivals.js";
import { clock, sourceOf } from "./support.js";

const seeded = { seed: 1, numRuns: 60 };
const nameOf = (at) => `m${1000 + at}`;

test("past the size where every pair is listed, each claim with a rival is still named", () => {
  const day = fc.option(
    fc.integer({ min: 10, max: 28 }).map((n) => `2030-01-${n}`),
    { nil: undefined, freq: 30 },
  );
  const claim = fc.record({
    object: fc.constantFrom("a", " A", "b", 1, "1", undefined),
    polarity: fc.constantFrom("asserts", "denies"),
    validFrom: day,
    validTo: day,
  });
  const memories = fc.array(fc.array(claim, { minLength: 1, maxLength: 3 }), {
    minLength: 21,
    maxLength: 30,
  });
  const property = fc.property(memories, (all) => {
    const statements = all.flatMap((own, at) => {
      const memory = { claims: own.map((one) => ({ subject: "A/a", predicate: "p", ...one })) };
      const member = { name: nameOf(at), memory };
      return claimsOf(memory).map((resolved) => ({ member, claim: resolved }));
    });
    const conflict = ([a, b]) => a.member !== b.member && conflictOf(a.claim, b.claim);
    const involved = (pairs) =>
      statements.map((one) => pairs.flat().some((x) => x.claim === one.claim));
    const listed = rivalPairs(statements);
    expect(listed.every(conflict)).toBe(true);
    expect(listed.length).toBeLessThanOrEqual(statements.length);
    expect(involved(listed)).toEqual(involved([...pairsOf(statements)].filter(conflict)));
  });
  fc.assert(property, seeded);
});

test("groups of overlapping memories are those that comparing every pair gives", () => {
  const words = fc.uniqueArray(fc.integer({ min: 100, max: 115 }), { minLength: 1, maxLength: 6 });
  const property = fc.property(fc.array(words, { minLength: 30, maxLength: 60 }), (all) => {
    const labels = all.map((_, at) => at);
    for (const [a, b] of pairsOf([...all.keys()])) {
      const shared = all[a].filter((word) => all[b].includes(word)).length;
      if (shared / (all[a].length + all[b].length - shared) < 0.5) continue;
      const [low, high] = [labels[a], labels[b]].sort((x, y) => x - y);
      for (const at of labels.keys()) if (labels[at] === high) labels[at] = low;
    }
    const expected = [...new Set(labels)].map((label) =>
      labels.flatMap((own, at) => (own === label ? nameOf(at) : [])),
    );
    const members = all.map((own, at) => ({
      name: nameOf(at),
      memory: { summary: own.join(" ") },
    }));
    const groups = overlapGroups(members, 0.5).map((group) =>
      group.members.map(({ name }) => name),
    );
    expect(groups).toEqual(expected.filter(({ length }) => length > 1));
  });
  fc.assert(property, seeded);
});

test("a report on 500 alike memories names them all, with no more pairs than memories", async () => {
  const pass = async (fieldsOf) => {
    const specs = Array.from({ length: 500 }, (_, at) => [
      `Memory/${nameOf(at)}`,
      { summary: `the customer prefers invoices by email ${1000 + at}`, ...fieldsOf(at) },
    ]);
    return createMemory({ source: await sourceOf(Object.fromEntries(specs)), clock }).consolidate(
      "s",
    );
  };
  const sizes = (list) => list.map(({ names, pairs }) => [names.length, pairs.length]);
  expect(sizes((await pass(() => ({}))).mergeCandidates)).toEqual([[500, 499]]);
  const rivals = await pass((at) => ({ claims: [{ subject: "A/a", predicate: "p", object: at }] }));
  expect([sizes(rivals.contradictions), rivals.mergeCandidates]).toEqual([[[500, 499]], []]);
});
