import { type DocumentCountQuery, type DocumentQuery, runCount, runQuery } from "@portproof/core";
import { outcomeOf, readCases } from "../cases.js";
import type { GoldenFiles } from "../goldens.js";

interface Cases {
  documents: Record<string, Record<string, unknown>>;
  query: Record<string, DocumentQuery>;
  count: Record<string, DocumentCountQuery>;
}

async function answersTo<T>(
  cases: Record<string, T>,
  answer: (given: T) => unknown,
): Promise<object> {
  const answers = Object.entries(cases).map(async ([name, given]) => [
    name,
    await outcomeOf(() => answer(given)),
  ]);
  return Object.fromEntries(await Promise.all(answers));
}

export async function produce(): Promise<GoldenFiles> {
  const cases = readCases<Cases>("query");
  const docs = Object.entries(cases.documents).map(([name, spec]) => ({
    apiVersion: "v1",
    kind: "Item",
    metadata: { name },
    spec,
  }));
  return {
    "query.json": await answersTo(cases.query, (query) => {
      const found = runQuery(docs, query);
      return query.select ? found : found.map(({ metadata }) => metadata.name).join(" ");
    }),
    "count.json": await answersTo(cases.count, (query) => runCount(docs, query)),
  };
}
