import type { AnalyzerFixture, analyzerContract } from "@portproof/contracts";
import type { AnalysisDocument, Analyzer, InsightCandidate, WatchedSource } from "@portproof/core";
import { InMemorySource } from "@portproof/in-memory";
import { createModelAnalyzer, createOfflineAnalyzer } from "@portproof/runtime";
import { PluginSpecimens } from "../shared/plugins.js";
import type { ShapeOf, Specimens } from "../shared/specimens.js";

type Shape = ShapeOf<typeof analyzerContract>;
type Input = { watched: WatchedSource; documents: AnalysisDocument[] };

const examples = [
  {
    watched: { name: "vendor-blog", priorities: ["pricing", "Latency"] },
    documents: [
      {
        title: "News",
        text: "Hello\nPricing rises in May\nlatency has halved",
        url: "https://blog.example/news",
      },
    ],
  },
];

const offline = createOfflineAnalyzer();
const sound = async ({ watched, documents }: Input): Promise<InsightCandidate[]> =>
  offline.analyze(watched, { scope: "any", documents, signal: new AbortController().signal });
const each = (change: (candidate: InsightCandidate) => object) => async (input: Input) =>
  (await sound(input)).map((candidate) => ({ ...candidate, ...change(candidate) }));

const shop = new PluginSpecimens<Shape, Input, InsightCandidate[]>({
  sound,
  fixtureOf: (make) => ({
    examples,
    create() {
      const call = make();
      return { analyze: (watched, { documents, signal }) => call({ watched, documents }, signal) };
    },
  }),
  textOf: ({ documents }) => documents[0]?.text ?? "",
  saying: (answer, why) => answer.map((candidate) => ({ ...candidate, why })),
  fallback: [],
  edit: ({ watched }) => void watched.priorities?.sort(),
  optionalOf: ({ watched }) => watched.priorities,
});

/** The offline analyzer, with a Source at hand that `touch` is given on each call. */
function withSource(
  touch: (source: InMemorySource, scope: string, tenant?: string) => Promise<unknown>,
): AnalyzerFixture {
  return {
    examples,
    capabilities: { deterministic: true },
    create() {
      const source = new InMemorySource();
      const analyze: Analyzer["analyze"] = async (watched, context) => {
        await touch(source, context.scope, context.tenant);
        return offline.analyze(watched, context);
      };
      return { source, analyze };
    },
    reachableSource: (analyzer) => Reflect.get(analyzer, "source"),
  };
}

const insight = { apiVersion: "v1", kind: "Insight", metadata: { name: "latest" }, spec: {} };
const scriptedReply = JSON.stringify({
  insights: [
    {
      title: "Dearer",
      fact: "It rises",
      priorities: ["pricing", "hype"],
      citations: [{ url: "https://made.example/up" }],
    },
    {},
  ],
});

export const specimens: Specimens<Shape> = {
  reference: { ...withSource((source, scope) => source.list(scope)), name: "the offline analyzer" },
  mutants: [
    ...shop.sharedMutants(),
    shop.mutant("ANA-01", "always-empty", "reads the wrong key of the reply", () => []),
    shop.mutant(
      "ANA-01",
      "returns-envelope",
      "returns { insights } in place of the array",
      async (input) => ({ insights: await sound(input) }),
    ),
    shop.mutant(
      "ANA-01",
      "blank-fact",
      "defaults a missing fact to the empty string",
      each(() => ({ fact: "" })),
    ),
    shop.mutant(
      "ANA-01",
      "throws-without-documents",
      "treats having no documents as an error",
      (input) =>
        input.documents.length > 0 ? sound(input) : Promise.reject(new Error("No documents")),
    ),
    shop.mutant(
      "ANA-02",
      "invents-citation",
      "passes on a URL that the model made up",
      each(() => ({ citations: [{ url: "https://blog.example/2030/pricing" }] })),
    ),
    shop.mutant(
      "ANA-02",
      "cites-undefined",
      "prints the URL of a document that has none",
      each(({ citations }) => ({ citations: [{ url: `${citations[0]?.url}` }] })),
    ),
    shop.mutant(
      "ANA-02",
      "respells-priorities",
      "returns priorities in lower case",
      each(({ priorities }) => ({ priorities: priorities.map((one) => one.toLowerCase()) })),
    ),
    {
      breaks: "ANA-03",
      name: "saves-findings",
      mistake: "stores its own findings",
      fixture: withSource((source, scope, tenant) => source.save(scope, insight, { tenant })),
    },
    {
      breaks: "ANA-03",
      name: "saves-drafts",
      mistake: "stages its findings as drafts",
      fixture: withSource((source, scope) => source.saveDraft(scope, insight)),
    },
  ],
  variants: [
    ...shop.sharedVariants(),
    {
      name: "the-model-analyzer-over-a-script",
      fixture: {
        examples,
        capabilities: { deterministic: true },
        create: () =>
          createModelAnalyzer({ complete: () => `\`\`\`json\n${scriptedReply}\n\`\`\`` }),
        failing: () => createModelAnalyzer({ complete: () => Promise.reject(new Error("503")) }),
        stalled: () => createModelAnalyzer({ complete: () => new Promise(() => {}) }),
      },
    },
  ],
};
