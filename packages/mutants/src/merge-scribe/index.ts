import type { mergeScribeContract } from "@portproof/contracts";
import type { Memory, NamedMemory } from "@portproof/core";
import type { Mutant } from "@portproof/kit";
import { PluginSpecimens } from "../shared/plugins.js";
import { scribeInput } from "../shared/scribes.js";
import type { ShapeOf, Specimens } from "../shared/specimens.js";

type Shape = ShapeOf<typeof mergeScribeContract>;

const group = [
  { name: "b", area: "Service/api", summary: "The API deploys on Fridays" },
  { name: "a", area: "Service/api", summary: "The API deploys from the release branch" },
];
const examples = [{ group, mustKeep: ["fridays", "release branch"] }];

const joined = (members: NamedMemory[]): string => members.map(({ summary }) => summary).join("\n");
const sound = (members: NamedMemory[]): Memory => ({
  summary: members[0]?.summary ?? "",
  body: joined(members),
});

const shop = new PluginSpecimens<Shape, NamedMemory[], Memory>({
  ...scribeInput,
  sound,
  fixtureOf: (make) => ({
    examples,
    create() {
      const call = make();
      return (members, { signal }) => call(members, signal);
    },
  }),
  saying: (answer, text) => ({ ...answer, body: `${answer.body} ${text}` }),
  fallback: { summary: "Merged memory" },
});

export function cuttingTitleAt(length: number): Mutant<Shape> {
  return shop.mutant("PLG-02", "cuts-a-surrogate-pair", "cuts text by UTF-16 unit", (members) => ({
    ...sound(members),
    title: joined(members).slice(0, length),
  }));
}

export const specimens: Specimens<Shape> = {
  reference: { ...shop.fixture(), name: "a scribe that lists its members" },
  mutants: [
    ...shop.sharedMutants(),
    cuttingTitleAt(80),
    shop.mutant("PLG-02", "date-object", "stamps with a Date", (members) => ({
      ...sound(members),
      mergedAt: new Date(0),
    })),
    shop.mutant("MRG-07", "concatenates", "joins summaries past the limit", (members) => ({
      summary: joined(members),
    })),
    shop.mutant(
      "MRG-07",
      "copies-lifecycle",
      "spreads the canonical memory into its answer",
      (members) => ({ ...members[0], ...sound(members) }),
    ),
    shop.mutant("MRG-07", "sums-confidence", "adds confidence up past 10", (members) => ({
      ...sound(members),
      confidenceScore: 3 * members.length,
    })),
    shop.mutant("MRG-08", "echoes-canonical", "returns the first member", ([first]) => ({
      summary: first?.summary,
    })),
    shop.mutant(
      "MRG-08",
      "facts-in-notes",
      "keeps the others in a field that is not searched",
      (members) => ({ summary: members[0]?.summary, notes: joined(members) }),
    ),
  ],
  variants: [
    ...shop.sharedVariants(),
    {
      name: "shouts-with-extra-fields",
      fixture: {
        examples,
        create: () => (members) => ({
          summary: "Merged",
          body: joined(members).toUpperCase(),
          mergedFrom: members.length,
        }),
      },
    },
  ],
};
