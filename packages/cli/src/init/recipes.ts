import * as core from "@portproof/core";
import type { AnyContract } from "@portproof/kit";
import { comment, nested, type Schemas, stubs } from "./stubs.js";

/** What a skeleton needs to know beyond the contract itself. */
export interface Recipe {
  /** The adapter's type. */
  port: string;
  portFrom: string;
  fixtureType: string;
  imports: string[];
  /** The members of the adapter, or the schema of an adapter that is one function. */
  adapter: string[] | core.MethodSchema;
  /** Fixture members that the contract cannot run without. */
  members: string[];
  /** The type of the part of the context that the adapter cannot be made without. */
  context?: string;
}

type Exception = Partial<Recipe> & { schemas?: Schemas; fields?: string[] };

export function pascalCase(id: string): string {
  return id.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase());
}

export function camelCase(id: string): string {
  return id.charAt(0) + pascalCase(id).slice(1);
}

function examples(...items: string[]): string[] {
  return [
    "// Replace these with your own.",
    "examples: [",
    ...items.map((line) => `  ${line}`),
    "],",
  ];
}

function memoryGroup(first: string, second: string, verdict: string): string[] {
  const memory = (name: string, summary: string): string =>
    `    { name: "${name}", area: "Customer/acme", summary: "${summary}" },`;
  return [
    "{",
    "  group: [",
    memory("a", first),
    memory("b", second),
    "  ],",
    `  ${verdict},`,
    "},",
  ];
}

const embedder: Exception = {
  port: "EmbeddingPort",
  schemas: core.embeddingMethods,
  fields: ['modelId: "my-model",', "dims: 384,"],
};

/** For a second contract of one port. */
function sharing(port: string, schemas: Schemas): Exception {
  return { port, fixtureType: `${port}Fixture`, schemas };
}

// By default `episode-store` has the port EpisodeStore, EpisodeStoreFixture and episodeStoreMethods.
const EXCEPTIONS: Readonly<Record<string, Exception>> = {
  analyzer: {
    members: examples(
      "{",
      '  watched: { name: "vendor-blog", priorities: ["pricing"] },',
      '  documents: [{ title: "News", text: "Pricing rises in May" }],',
      "},",
    ),
  },
  "checkpoint-saver": {
    adapter: [
      "// Replace this object with your BaseCheckpointSaver, as it is.",
      ...stubs({}, ["put", "putWrites", "getTuple", "deleteThread"]),
      ...stubs({}, ["list"], "async *"),
      ...stubs({}, ["getNextVersion"], ""),
    ],
  },
  "contradiction-scribe": {
    adapter: core.scribeMethods.contradiction,
    members: examples(
      ...memoryGroup("Acme pays by card", "Acme never pays by card", "contradicts: true"),
      ...memoryGroup("Acme pays by card", "Acme is based in Oslo", "contradicts: false"),
    ),
  },
  embedding: embedder,
  "eval-target": {
    port: "EvalTargetPort",
    members: [
      ...examples(
        ...["tea", "rain"].flatMap((input) => [
          "{",
          '  target: { type: "agent", agent: "echo" },',
          `  input: "${input}",`,
          `  checks: [{ type: "contains", value: "${input}" }],`,
          "},",
        ]),
      ),
      'unservable: { type: "agent", agent: "nobody" },',
    ],
  },
  "execution-result-store": {
    fields: ['name: "my-results",'],
    members: [
      "// Another handle on the data of `context.namespace`, under `context.policy`.",
      "reopen: () => createExecutionResultStore(),",
    ],
  },
  governance: { port: "GovernanceSubject", fields: ['name: "MyGovernanceSubject",'] },
  "governed-cost-settlement-store": sharing("CostSettlementStore", core.costSettlementStoreMethods),
  "governed-execution": sharing("ExecutionStore", core.executionStoreMethods),
  "governed-inbox": sharing("UsageInbox", core.usageInboxMethods),
  "graph-store": { fields: ["// Replace this object with your BaseStore, as it is."] },
  "language-model": {
    portFrom: "portproof",
    context: "{ baseURL: string; apiKey: string; fetch: typeof fetch }",
    fields: [
      ...comment("Replace this object with your provider's model, and give that the context."),
      'specificationVersion: "v4",',
      'provider: "my-provider",',
      'modelId: "my-model",',
      "supportedUrls: {},",
    ],
  },
  market: {
    port: "MarketPipeline",
    portFrom: "portproof",
    adapter: [
      ...comment(
        "Keep only the steps that are yours, of readers, writers, scan, composePrompt, writeBundle and source. The others are portproof's own.",
      ),
      ...stubs({}, ["composePrompt"], ""),
    ],
  },
  memory: {
    port: "MemoryStack",
    portFrom: "portproof",
    imports: ['import { InMemorySource } from "portproof/in-memory";'],
    adapter: [
      "// Replace it with your own Source, which must declare `write`.",
      "source: new InMemorySource(),",
      "// Leave it out if your stack has no search provider.",
      ...nested("search", stubs(core.recordSearchMethods)),
    ],
  },
  "memory-erasure": {
    port: "ErasureSubject",
    portFrom: "portproof",
    adapter: [
      ...nested("episodes", stubs(core.episodeStoreMethods)),
      ...nested("profile", stubs(core.profileStoreMethods)),
      ...nested("watermarks", stubs(core.erasureWatermarksMethods, ["get"])),
      ...nested("accessEvents", stubs(core.accessEventsMethods, ["list"])),
      "// One { surface, plant, holds } for each other place that keeps a user's text.",
      "surfaces: [],",
    ],
  },
  "memory-scoring": embedder,
  "merge-scribe": {
    adapter: core.scribeMethods.merge,
    members: examples(
      ...memoryGroup("Acme pays by card", "Acme pays monthly", 'mustKeep: ["card", "monthly"]'),
    ),
  },
  "reader-writer": {
    port: "ReaderWriterPair",
    portFrom: "portproof",
    adapter: [
      ...nested("reader", stubs(core.bundleReaderMethods, undefined, "")),
      ...nested("writer", stubs(core.bundleWriterMethods, undefined, "")),
    ],
    members: [
      "// Replace these with documents of your format, and edits that users make to them.",
      'samples: [{ apiVersion: "v1", kind: "Note", metadata: { name: "a" }, spec: { text: "One" } }],',
      'edits: [(doc) => ({ ...doc, spec: { ...doc.spec, text: "Two" } })],',
    ],
  },
  "record-search": { port: "RecordSearchProvider" },
  source: {
    fields: ["capabilities: { write: true },", ...stubs(core.sourceMethods, ["save", "delete"])],
  },
};

export function recipeFor({ id, methods }: AnyContract): Recipe {
  const {
    schemas = Reflect.get(core, `${camelCase(id)}Methods`) ?? {},
    fields = [],
    ...own
  } = EXCEPTIONS[id] ?? {};
  return {
    port: pascalCase(id),
    portFrom: "portproof/core",
    fixtureType: `${pascalCase(id)}Fixture`,
    imports: [],
    adapter: [...fields, ...stubs(schemas, methods && [...methods])],
    members: [],
    ...own,
  };
}
