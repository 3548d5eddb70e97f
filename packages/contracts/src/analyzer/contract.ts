import { analyzerMethods, type InsightCandidate, type Source } from "@portproof/core";
import { type Check, type Contract, rule } from "@portproof/kit";
import { z } from "zod";
import { ask } from "../plugins/ask.js";
import { definePluginContract } from "../plugins/definition.js";
import type { Seam } from "../plugins/shape.js";
import type { AnalyzerExample, AnalyzerShape as Shape } from "./shape.js";

const SCOPE = "research";
const TENANT = "acme";

const { params, result } = analyzerMethods.analyze;
const [watchedSchema, contextSchema] = params.def.items;
const examplesSchema = z
  .array(z.strictObject({ watched: watchedSchema, documents: contextSchema.shape.documents }))
  .min(1);

type Input = AnalyzerExample & { tenant?: string };

const seam: Seam<Shape, Input> = {
  inputs: (examples) => [...examples],
  bare: ({ watched: { name }, documents }) => ({
    watched: { name },
    documents: documents.map(({ title, text }) => ({ title, text })),
  }),
  withText: ({ watched, documents }, added) => ({
    watched: { ...watched, addedLater: { by: null } },
    documents: [
      // With a priority, so that the line is likely to be quoted in the answer.
      { title: "Latest", text: `${watched.priorities?.[0] ?? ""} ${added}`, addedLater: [1] },
      ...documents,
    ],
  }),
  call: (_, analyzer, { watched, documents, tenant }, signal) =>
    analyzer.analyze(watched, {
      scope: SCOPE,
      tenant,
      documents: documents as Input["documents"][0][],
      signal,
    }),
  answer: result,
};

async function analyze(t: Check<Shape>, input: Input): Promise<InsightCandidate[]> {
  return ask(t, seam, await t.create(), input);
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(stringsIn) : [];
}

async function contentsOf(source: Source): Promise<unknown[]> {
  const contents: unknown[] = [];
  for (const options of source.capabilities.tenants ? [{}, { tenant: TENANT }] : [{}]) {
    for (const scope of new Set([SCOPE, ...(await source.listScopes(options))])) {
      contents.push(await source.list(scope, options));
      if (source.capabilities.drafts) contents.push(await source.listDrafts?.(scope, options));
    }
  }
  return contents;
}

const findsSomething = rule<Shape>({
  id: "ANA-01",
  title: "it returns candidates with a title and a fact, and having nothing to go on is no error",
  mistake: "A reply that cannot be parsed becomes `[]`, or empty input throws.",
  cases: {
    async examples(t) {
      const counts: number[] = [];
      for (const example of t.fixture.examples) counts.push((await analyze(t, example)).length);
      t.ok(counts.some(Boolean), "At least one example yields a candidate", {
        expected: "a count above 0",
        actual: counts,
      });
    },
    async "nothing-to-go-on"(t) {
      const { watched } = t.fixture.examples[0] as AnalyzerExample;
      for (const documents of [[], [{ title: "", text: "" }]])
        await analyze(t, { watched, documents });
    },
  },
});

const grounded = rule<Shape>({
  id: "ANA-02",
  title: "priorities are the watched source's, and every cited URL occurs in the input",
  mistake:
    "What the model made up is passed on. Filter priorities and citations against the input.",
  cases: {
    async grounded(t) {
      const inputs = t.fixture.examples.flatMap((example) => {
        const bare = seam.bare(example);
        return [
          example,
          { ...example, watched: bare.watched },
          { ...example, documents: bare.documents },
        ];
      });
      let found = 0;
      for (const input of inputs) {
        const candidates = await analyze(t, input);
        found += candidates.length;
        const priorities = candidates.flatMap((candidate) => candidate.priorities);
        const unlisted = priorities.filter((one) => !input.watched.priorities?.includes(one));
        t.equal(unlisted, [], "No priority is made up or respelt");
        const urls = candidates.flatMap(({ citations }) => citations.map(({ url }) => url));
        const invented = urls.filter((url) => !stringsIn(input).some((text) => text.includes(url)));
        t.equal(invented, [], "No URL is made up");
      }
      if (found === 0) t.skip("no example yields a candidate to check");
    },
  },
});

const storesNothing = rule<Shape>({
  id: "ANA-03",
  title: "it stores nothing",
  mistake: "The analyzer saves its own findings. Return them: `runAnalysis` stores them.",
  needs: ["reachableSource"],
  cases: {
    async unchanged(t) {
      const analyzer = await t.create();
      const source = t.fixture.reachableSource?.(t.unwrap(analyzer)) as Source;
      const before = await contentsOf(source);
      for (const example of t.fixture.examples) {
        for (const input of [example, { ...example, tenant: TENANT }])
          await ask(t, seam, analyzer, input);
      }
      await t.settle(analyzer);
      t.equal(await contentsOf(source), before, "The Source that it could reach is unchanged");
    },
  },
});

export const analyzerContract: Contract<Shape> = definePluginContract(seam, {
  id: "analyzer",
  title: "Analyzers, which propose insights from documents",
  methods: ["analyze"],
  required: {
    examples: [
      "Each is `{ watched, documents }`. At least one must yield a candidate.",
      examplesSchema,
    ],
  },
  optional: {
    reachableSource: {
      about: "`reachableSource(analyzer)` gives a Source that it could write to.",
    },
  },
  rules: [findsSomething, grounded, storesNothing],
});
