import type { contradictionScribeContract } from "@portproof/contracts";
import type { ContradictionVerdict, NamedMemory } from "@portproof/core";
import { PluginSpecimens } from "../shared/plugins.js";
import { scribeInput } from "../shared/scribes.js";
import type { ShapeOf, Specimens } from "../shared/specimens.js";

type Shape = ShapeOf<typeof contradictionScribeContract>;

const about = (...summaries: string[]): NamedMemory[] =>
  summaries.map((summary, at) => ({ name: `m${at}`, area: "Customer/acme", summary }));
const examples = [
  { group: about("Acme is on the free plan", "Acme is not on the free plan"), contradicts: true },
  { group: about("Acme is on the free plan", "Acme pays by card"), contradicts: false },
];

const denies = (memory?: NamedMemory): boolean => /\bnot\b/.test(memory?.summary ?? "");
const verdict = (contradicts: unknown): ContradictionVerdict => ({
  contradicts: contradicts as boolean,
  reason: "Judged by the word not",
});
const sound = (group: NamedMemory[]): ContradictionVerdict =>
  verdict(new Set(group.map(denies)).size > 1);

const shop = new PluginSpecimens<Shape, NamedMemory[], ContradictionVerdict>({
  ...scribeInput,
  sound,
  fixtureOf: (make) => ({
    examples,
    create() {
      const call = make();
      return (group, { signal }) => call(group, signal);
    },
  }),
  saying: (answer, text) => ({ ...answer, reason: `${answer.reason} ${text}` }),
  fallback: verdict(false),
});

export const specimens: Specimens<Shape> = {
  reference: { ...shop.fixture(), name: "a scribe that looks for a denial" },
  mutants: [
    ...shop.sharedMutants(),
    shop.mutant("CON-08", "answers-yes", "returns the model's word", (group) =>
      verdict(sound(group).contradicts ? "yes" : "no"),
    ),
    shop.mutant("CON-08", "no-reason-when-clear", "gives a reason only for a conflict", (group) =>
      sound(group).contradicts ? sound(group) : { contradicts: false, reason: "" },
    ),
    shop.mutant("CON-08", "null-predicate", "passes on the model's null", (group) => ({
      ...sound(group),
      predicate: null,
    })),
    shop.mutant("CON-08", "pairs-only", "refuses more than two memories", (group) =>
      group.length === 2 ? sound(group) : Promise.reject(new Error("Expected a pair")),
    ),
    shop.mutant("CON-09", "always-conflicts", "takes any reply for true", () => verdict(true)),
    shop.mutant("CON-09", "never-conflicts", "compares the reply with the wrong word", () =>
      verdict(false),
    ),
    shop.mutant(
      "CON-09",
      "by-position",
      "asks only whether the second denies the first",
      ([a, b]) => verdict(!denies(a) && denies(b)),
    ),
    shop.mutant("CON-09", "any-denial", "calls every denial a conflict", (group) =>
      verdict(group.some(denies)),
    ),
  ],
  variants: [
    ...shop.sharedVariants(),
    {
      name: "synchronous-with-extra-fields",
      fixture: {
        examples,
        create: () => (group) => ({ ...sound(group), predicate: "plan", tokens: 12 }),
      },
    },
  ],
};
