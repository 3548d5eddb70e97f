import type {
  RecordSearchProvider,
  SearchRecord,
  SourceDocument,
  WritableSource,
} from "@portproof/core";
import { type Rule, rule } from "@portproof/kit";
import { mapValues } from "@portproof/probes";
import { given, type Play } from "./bench.js";
import type { MemoryShape, MemoryStack } from "./shape.js";

/** The least that the verbs run on: one scope, one kind, and a provider that matches whole texts. */
function plainStack(): MemoryStack {
  const [docs, records] = [new Map<string, SourceDocument>(), new Map<string, SearchRecord>()];
  const source: Partial<WritableSource> = {
    capabilities: { write: true },
    get: async ({ name }) =>
      docs.has(name) ? { doc: docs.get(name) as SourceDocument, etag: "-", layer: "base" } : null,
    list: async () => [...docs.values()],
    save: async (_, doc) => docs.set(doc.metadata.name, doc) && "-",
  };
  const search: RecordSearchProvider = {
    index: async (all) => all.map((record) => records.set(record.name, record)),
    delete: async (all) => all.map(({ name }) => records.delete(name)),
    search: async ({ query }) =>
      [...records.values()].flatMap((one) =>
        one.text === query ? { ...one, score: 1, similarity: 1 } : [],
      ),
  };
  return { source: source as WritableSource, search };
}

/** A rule about the verbs alone. It never calls the subject, which therefore cannot break it. */
export function builtIn(id: string, title: string, cases: Record<string, Play>): Rule<MemoryShape> {
  const own = { create: async () => plainStack(), settle: async () => {} };
  return rule<MemoryShape>({
    id,
    title,
    mistake: "This is portproof's own code: no stack can break it.",
    builtIn: true,
    cases: mapValues(cases, (play) => (t) => given({}, play)({ ...t, ...own })),
  });
}
