import { type Memory, scribeMethods } from "@portproof/core";
import { type Contract, rule } from "@portproof/kit";
import { memoryText } from "@portproof/runtime";
import { z } from "zod";
import { ask } from "../plugins/ask.js";
import { definePluginContract } from "../plugins/definition.js";
import { groupSchema, scribeSeam, tenMemories } from "../plugins/scribe-seam.js";
import type { MergeScribeShape as Shape } from "./shape.js";

const seam = scribeSeam<Shape>(scribeMethods.merge.result);

function missingFrom(memory: Memory | undefined, terms: readonly string[]): string[] {
  const plain = (text: string): string => text.normalize().toLowerCase();
  return terms.filter((term) => !plain(memoryText(memory ?? {})).includes(plain(term)));
}

const examplesSchema = z
  .array(
    z
      .strictObject({ group: groupSchema, mustKeep: z.array(z.string()) })
      .refine(({ group, mustKeep }) => missingFrom(group[0], mustKeep).length > 0, {
        message: "must hold a term that the canonical memory, the first of the group, lacks",
        path: ["mustKeep"],
      }),
  )
  .min(1);

const acceptable = rule<Shape>({
  id: "MRG-07",
  title: "the answer is a live memory that `remember` would accept",
  mistake: "Summaries are joined past 280 code points, or a member's lifecycle is copied.",
  cases: {
    async "ten-of-full-length"(t) {
      await ask(t, seam, await t.create(), tenMemories());
    },
    async "members-that-will-expire"(t) {
      const scribe = await t.create();
      const closing = { validTo: "2999-01-01T00:00:00.000Z", supersededBy: "a-later-note" };
      for (const { group } of t.fixture.examples) {
        const expiring = group.map((memory) => ({ ...memory, ...closing }));
        await ask(t, seam, scribe, expiring);
      }
    },
  },
});

const keepsTerms = rule<Shape>({
  id: "MRG-08",
  title: "the fused memory keeps what each member knew",
  mistake: "It echoes one member, or puts the others' facts in a field that is not searched.",
  cases: {
    async examples(t) {
      const scribe = await t.create();
      for (const { group, mustKeep } of t.fixture.examples) {
        const fused: Memory = await ask(t, seam, scribe, [...group]);
        const missing = missingFrom(fused, mustKeep);
        t.ok(missing.length === 0, "The area, title, summary or body holds every listed term", {
          expected: `text with ${missing.join(", ")}`,
          actual: memoryText(fused),
        });
      }
    },
  },
});

export const mergeScribeContract: Contract<Shape> = definePluginContract(seam, {
  id: "merge-scribe",
  title: "Scribes that fuse overlapping memories into one",
  required: {
    examples: [
      "Each is `{ group, mustKeep }`: memories, the canonical first, and terms that must survive.",
      examplesSchema,
    ],
  },
  rules: [acceptable, keepsTerms],
});
