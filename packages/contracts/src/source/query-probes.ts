import type { DocumentFilter, DocumentQuery, SourceDocument } from "@portproof/core";
import { show } from "@portproof/kit";
import { base, KIND, namesOf, note, SCOPE, shuffled } from "./documents.js";
import type { SourceCase, SourceCheck } from "./shape.js";
import { open, type Subject } from "./subject.js";

/** One document per field, named after it, with the value at `spec.v`. `undefined` is missing. */
export function withValues(values: Record<string, unknown>): SourceDocument[] {
  return Object.entries(values).map(([name, v]) => note(name, v === undefined ? {} : { v }));
}

export function openWith(t: SourceCheck, docs: SourceDocument[]): Promise<Subject> {
  return open(t, ...shuffled(docs).map((doc) => base(doc)));
}

const words = (text: string): string[] => text.split(" ").filter(Boolean);

/** Each filter, with the names that it matches, in any order and separated by spaces. */
export function matches(docs: SourceDocument[], rows: [DocumentFilter, string][]): SourceCase {
  return async (t) => {
    const source = await openWith(t, docs);
    for (const [filter, names] of rows) {
      const promise = `The filter ${show(filter)} matches these`;
      const found = await t.resolves(() => source.query(SCOPE, KIND, { filter }), promise);
      t.equal(namesOf(found).sort(), words(names).sort(), promise);
      const { total } = await t.resolves(() => source.count(SCOPE, KIND, { filter }), promise);
      t.equal(total, found.length, `count agrees on the filter ${show(filter)}`);
    }
  };
}

/** Each query, with the names that it gives, in order and separated by spaces. */
export function answers(docs: SourceDocument[], rows: [DocumentQuery, string][]): SourceCase {
  return async (t) => {
    const source = await openWith(t, docs);
    for (const [query, names] of rows) {
      const promise = `The query ${show(query)} gives these, in this order`;
      t.equal(
        namesOf(await t.resolves(() => source.query(SCOPE, KIND, query), promise)),
        words(names),
        promise,
      );
    }
  };
}
