import { type ContradictionVerdict, type NamedMemory, scribeMethods } from "@portproof/core";
import { compareCodePoints } from "@portproof/core/internal";
import { type Check, type Contract, rule } from "@portproof/kit";
import { z } from "zod";
import { ask } from "../plugins/ask.js";
import { definePluginContract } from "../plugins/definition.js";
import { groupSchema, scribeSeam, tenMemories } from "../plugins/scribe-seam.js";
import type { ContradictionScribeShape as Shape } from "./shape.js";

const seam = scribeSeam<Shape>(scribeMethods.contradiction.result);

const examplesSchema = z
  .array(z.strictObject({ group: groupSchema, contradicts: z.boolean() }))
  .refine(
    (examples) => new Set(examples.map(({ contradicts }) => contradicts)).size === 2,
    "must hold a group that conflicts and one that does not",
  );

/** The memories in this order, under the group's names in the order that a host sends them. */
function renamed(memories: readonly NamedMemory[]): NamedMemory[] {
  const names = memories.map(({ name }) => name).sort(compareCodePoints);
  return memories.map((memory, at) => ({ ...memory, name: names[at] as string }));
}

async function expectVerdict(
  t: Check<Shape>,
  group: NamedMemory[],
  expected: boolean,
): Promise<void> {
  const verdict: ContradictionVerdict = await ask(t, seam, await t.create(), group);
  t.ok(verdict.contradicts === expected, "The group is judged rightly", {
    expected: `contradicts: ${expected} for ${JSON.stringify(group.map(({ summary }) => summary))}`,
    actual: verdict,
  });
}

const verdictShape = rule<Shape>({
  id: "CON-08",
  title: "a verdict is a boolean with a reason, for groups of 2 and of 10",
  mistake: "The model's reply is returned unparsed, or the scribe assumes a pair.",
  cases: {
    async examples(t) {
      const scribe = await t.create();
      for (const { group } of t.fixture.examples) await ask(t, seam, scribe, [...group]);
    },
    async "two-and-ten"(t) {
      const scribe = await t.create();
      for (const size of [2, 10]) await ask(t, seam, scribe, tenMemories().slice(0, size));
    },
  },
});

const judgesRightly = rule<Shape>({
  id: "CON-09",
  title: "the examples are judged rightly in either order, and identical memories agree",
  mistake: "The verdict is constant, or follows the members' places or names.",
  cases: {
    async examples(t) {
      for (const { group, contradicts } of t.fixture.examples)
        await expectVerdict(t, [...group], contradicts);
    },
    async reversed(t) {
      for (const { group, contradicts } of t.fixture.examples) {
        await expectVerdict(t, renamed(group.toReversed()), contradicts);
      }
    },
    async identical(t) {
      for (const memory of t.fixture.examples.flatMap(({ group }) => group)) {
        const twins = ["one", "two"].map((name) => ({ ...memory, name }));
        await expectVerdict(t, twins, false);
      }
    },
  },
});

export const contradictionScribeContract: Contract<Shape> = definePluginContract(seam, {
  id: "contradiction-scribe",
  title: "Scribes that judge whether memories contradict each other",
  required: {
    examples: [
      "Each is `{ group, contradicts }`. At least one group conflicts, and one does not.",
      examplesSchema,
    ],
  },
  rules: [verdictShape, judgesRightly],
});
