import { types } from "node:util";
import type { BundleEntry, DocumentKey, DocumentRef, SourceDocument } from "@portproof/core";
import type { Attempt } from "@portproof/kit";
import { at, KIND, keyOf, SCOPE, TENANT, withTenant } from "./documents.js";
import type { SourceCheck } from "./shape.js";
import type { Subject } from "./subject.js";

export interface View {
  scope?: string;
  tenant?: string | undefined;
  /** Documents whose keys must be misses. */
  gone?: SourceDocument[];
}

export function partsOf({ scope, apiVersion, kind, name }: DocumentKey): DocumentKey {
  return { scope, apiVersion, kind, name };
}

// Order has rules of its own, so the other rules do not look at it.
function sortedBy<T>(items: readonly T[], idOf: (item: T) => unknown): T[] {
  return items.toSorted((a, b) => (JSON.stringify(idOf(a)) < JSON.stringify(idOf(b)) ? -1 : 1));
}

export function expectDocuments(
  t: SourceCheck,
  actual: readonly object[],
  expected: readonly SourceDocument[],
  promise: string,
): void {
  const idOf = (doc: Partial<SourceDocument>): unknown => [
    doc?.kind,
    doc?.metadata?.name,
    doc?.apiVersion,
  ];
  t.equal(sortedBy(actual, idOf), sortedBy(expected, idOf), promise);
}

/** Every read member shows exactly these documents. */
export async function expectView(
  t: SourceCheck,
  source: Subject,
  docs: readonly SourceDocument[],
  promise: string,
  { scope = SCOPE, tenant, gone = [] }: View = {},
): Promise<void> {
  const options = withTenant(tenant);
  for (const doc of [...docs, ...gone]) {
    const served = await source.get({ ...keyOf(doc, scope), ...options });
    t.equal(served ? served.doc : served, gone.includes(doc) ? null : doc, `${promise}, in get`);
  }
  expectDocuments(t, await source.list(scope, options), docs, `${promise}, in list`);
  const keys = [await source.listKeys(scope, options), docs.map((doc) => keyOf(doc, scope))];
  const [actual, expected] = keys.map((list) => sortedBy(list.map(partsOf), (key) => key));
  t.equal(actual, expected, `${promise}, in listKeys`);
  for (const kind of new Set([KIND, ...[...docs, ...gone].map((doc) => doc.kind)])) {
    const ofKind = docs.filter((doc) => doc.kind === kind);
    expectDocuments(t, await source.query(scope, kind, options), ofKind, `${promise}, in query`);
    t.equal(
      (await source.count(scope, kind, options)).total,
      ofKind.length,
      `${promise}, in count`,
    );
  }
}

export async function expectEntries(
  t: SourceCheck,
  source: Subject,
  key: DocumentRef,
  entries: readonly BundleEntry[],
  promise: string,
): Promise<void> {
  const paths = await t.resolves(() => source.listEntries(key), promise);
  t.equal(paths.toSorted(), entries.map(({ path }) => path).sort(), `${promise}, in listEntries`);
  for (const entry of entries) {
    const { path, bytes, executable } = await t.resolves(
      () => source.readEntry(key, entry.path),
      promise,
    );
    // `equal` would walk through megabytes, byte by byte.
    const same = types.isUint8Array(bytes) && Buffer.compare(bytes, entry.bytes) === 0;
    const read = { path, bytes: same ? entry.bytes : bytes, executable };
    t.equal(read, entry, `${promise}, in readEntry`);
  }
}

/** The etags of a document's versions. For a document that is not there, `not_found` is as good as none. */
export async function history(source: Subject, key: DocumentRef): Promise<string[]> {
  try {
    return (await source.listVersions(key)).map(({ etag }) => etag);
  } catch (error) {
    if ((error as { code?: unknown } | undefined)?.code === "not_found") return [];
    throw error;
  }
}

async function snapshot(t: SourceCheck, source: Subject): Promise<unknown> {
  const { tenants, bundles, drafts, versions } = t.capabilities;
  const layers: unknown[] = [];
  for (const tenant of tenants ? [undefined, TENANT] : [undefined]) {
    const options = withTenant(tenant);
    const documents: unknown[] = [];
    for (const listed of await source.listKeys(SCOPE, options)) {
      const key = { ...partsOf(listed), ...options };
      const { doc, etag } = (await source.get(key)) ?? {};
      const entries: unknown[] = [];
      for (const path of bundles ? await source.listEntries(key) : []) {
        entries.push([path, (await source.readEntry(key, path)).bytes]);
      }
      documents.push({ doc, etag, entries, versions: versions && (await history(source, key)) });
    }
    const scopes = await source.listScopes(options);
    layers.push({ scopes, documents, drafts: drafts && (await source.listDrafts(SCOPE, options)) });
  }
  return structuredClone(layers);
}

/** Runs `refusals`, after which everything in the usual scope must read as before. */
export async function expectUnchanged(
  t: SourceCheck,
  source: Subject,
  refusals: () => Promise<unknown>,
): Promise<void> {
  const before = await snapshot(t, source);
  await refusals();
  await t.settle(source.handle);
  t.equal(await snapshot(t, source), before, "A refused write leaves every read as it was");
}

export function expectRefused(
  t: SourceCheck,
  source: Subject,
  write: () => Promise<unknown>,
  codes: string | string[],
  promise: string,
): Promise<void> {
  return expectUnchanged(t, source, () => t.rejects(write, codes, promise));
}

export async function specAt(source: Subject, name: string, tenant?: string): Promise<unknown> {
  return (await source.get(at(name, tenant)))?.doc.spec;
}

/** Returns the place of the one attempt that went through. */
export function soleWinner(
  t: SourceCheck,
  attempts: Attempt<unknown>[],
  loserCode: string,
): number {
  const winners = attempts.filter(({ ok }) => ok).length;
  t.equal(winners, 1, `Exactly one of ${attempts.length} concurrent calls wins`);
  const codes = attempts.flatMap((attempt) => (attempt.ok ? [] : [attempt.code]));
  t.equal([...new Set(codes)], [loserCode], `The others are ${loserCode}`);
  return attempts.findIndex(({ ok }) => ok);
}
