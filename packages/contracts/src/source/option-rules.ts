import type { DocumentFilter, DocumentQuery, SourceDocument, TenantOption } from "@portproof/core";
import { rule, show } from "@portproof/kit";
import { MANY, range } from "@portproof/probes";
import {
  API_VERSION,
  base,
  KIND,
  namesOf,
  note,
  OTHER_API_VERSION,
  OTHER_TENANT,
  overlay,
  refOf,
  SCOPE,
  shuffled,
  TENANT,
} from "./documents.js";
import { openWith } from "./query-probes.js";
import type { SourceCheck, SourceContent, SourceShape } from "./shape.js";
import { open, type Subject } from "./subject.js";

/** Two documents in a row share a name, so that the numbers are in key order. */
const numbered = (n: number, v: number): SourceDocument =>
  note(`n${n >> 1}`, { v, n }, { apiVersion: n % 2 ? OTHER_API_VERSION : API_VERSION });

const BASES = range(16).map((n) => numbered(n, n % 5));
const OVERLAYS = [0, 3, 4, 9, 16, 17].map((n) => numbered(n, (n + 2) % 5));
const CONTENTS: SourceContent[] = shuffled([
  ...BASES.map((doc) => base(doc)),
  ...OVERLAYS.map((doc) => overlay(doc)),
  ...[0, 2].flatMap((v) => [
    { ...base(numbered(6 + v, v)), tenant: OTHER_TENANT },
    { scope: "other", doc: numbered(v, v) },
    base({ ...numbered(v, v), kind: "Other" }),
  ]),
]);

/** Each filter, with the values of `v` that pass it. In SQL both take an OR. */
const FILTERS = new Map<DocumentFilter | undefined, number[]>([
  [{ v: { in: [0, 2, 3, null] } }, [0, 2, 3]],
  [{ v: { neq: 2 } }, [0, 1, 3, 4]],
]);

/** Every way to leave each option out or give it one of its values. */
function combinations<T>(options: { [Name in keyof T]: T[Name][] }): Partial<T>[] {
  return Object.entries<unknown[]>(options).reduce<Partial<T>[]>(
    (all, [name, values]) =>
      all.flatMap((one) => [one, ...values.map((value) => ({ ...one, [name]: value }))]),
    [{}],
  );
}

function matching({ tenant, apiVersion, filter }: DocumentQuery & TenantOption): SourceDocument[] {
  const visible = [...BASES];
  for (const doc of tenant ? OVERLAYS : []) visible[Number(doc.spec.n)] = doc;
  return visible.filter(
    (doc) =>
      doc.apiVersion === (apiVersion ?? doc.apiVersion) &&
      (FILTERS.get(filter)?.includes(Number(doc.spec.v)) ?? true),
  );
}

async function expectEveryCombination(t: SourceCheck, source: Subject): Promise<void> {
  const tenant = t.capabilities.tenants ? [TENANT] : [];
  const selecting = { tenant, apiVersion: [API_VERSION], filter: [...FILTERS.keys()] };
  const shaping = { orderBy: [["-v"]], offset: [2], limit: [3], select: [["n"]] };
  const accepting = source.accepts("its options in any combination");
  for (const query of combinations({ ...selecting, ...shaping })) {
    const { orderBy, offset = 0, limit = Infinity, select } = query;
    const due = matching(query)
      .sort((a, b) => (orderBy ? Number(b.spec.v) - Number(a.spec.v) : 0))
      .slice(offset, offset + limit)
      .map((doc) => (select ? { ...doc, spec: { n: doc.spec.n } } : doc));
    const found = await accepting.query(SCOPE, KIND, structuredClone(query));
    t.equal(found, due, `query applies every option of ${show(query)}`);
  }
  for (const query of combinations({ ...selecting, groupBy: ["v"] })) {
    const values = matching(query).map(({ spec }) => spec.v);
    const due = range(5)
      .map((key) => ({ key, count: values.filter((v) => v === key).length }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count);
    const { total, groups } = await accepting.count(SCOPE, KIND, structuredClone(query));
    t.equal(
      [total, groups?.map(({ key, count }) => ({ key, count }))],
      [values.length, query.groupBy && due],
      `count applies every option of ${show(query)}`,
    );
  }
}

export const together = rule<SourceShape>({
  id: "QRY-12",
  title: "the options of a query hold in every combination, and over all the documents",
  mistake: "A fast path or a cache key leaves an option out, or an OR lacks its brackets.",
  since: 2,
  tags: ["large"],
  cases: {
    combinations: async (t) => expectEveryCombination(t, await open(t, ...CONTENTS)),
    "after-changes": {
      needs: ["write"],
      mistake:
        "An index or a counter keeps what a document held before it was replaced or deleted.",
      async check(t) {
        const { tenants, drafts } = t.capabilities;
        const doomed = [base(numbered(18, 0)), ...(tenants ? [overlay(numbered(2, 3))] : [])];
        const earlier = CONTENTS.map((one) => ({ ...one, doc: { ...one.doc, spec: { v: 2 } } }));
        const source = await open(t, ...earlier, ...doomed);
        for (const one of doomed) await source.delete(refOf(one));
        for (const [place, one] of structuredClone(CONTENTS).entries()) {
          const { scope, doc, ...layer } = one;
          if (layer.tenant && !tenants) continue;
          const staged = drafts && place % 2 === 0;
          await source[staged ? "saveDraft" : "save"](scope, doc, layer);
          if (staged) await source.publish(refOf(one));
        }
        await expectEveryCombination(t, source);
      },
    },
    "1025-documents": {
      mistake: "A page of documents is fetched and then filtered, or a list or a limit is cut.",
      async check(t) {
        const docs = range(MANY).map((n) => note(`n${1000 + n}`, { n }));
        const { write } = t.capabilities;
        const [source, names] = [await openWith(t, write ? [] : docs), namesOf(docs)];
        if (write) await source.writeEach(docs, (own, doc) => own.save(SCOPE, doc));
        const rows: [DocumentQuery, string[]][] = [
          [{ filter: { n: { gte: 1020 } } }, names.slice(1020)],
          [{ filter: { n: { in: range(MANY) } } }, names],
          [{ orderBy: ["-n"], limit: 1010 }, names.toReversed().slice(0, 1010)],
          [{ offset: 1010, limit: 5 }, names.slice(1010, 1015)],
        ];
        for (const [query, due] of rows) {
          const found = await source
            .accepts("long lists and large limits")
            .query(SCOPE, KIND, query);
          t.equal(namesOf(found), due, `${show(query)} works on every document`);
        }
        const { groups } = await source.count(SCOPE, KIND, {
          groupBy: "n",
          filter: { n: { gt: 0 } },
        });
        t.equal(groups?.length, MANY - 1, "count gives every group");
      },
    },
  },
});
