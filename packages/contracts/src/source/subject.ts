import { types } from "node:util";
import type { BundleEntry, DocumentRef, Source, SourceDocument } from "@portproof/core";
import { codeOf } from "@portproof/kit";
import { at, KIND, keyOf, partsOf, SCOPE, TENANT, withTenant } from "./documents.js";
import { isWrite, MEMBERS, type Member, type Members } from "./members.js";
import type { SourceCheck, SourceContent } from "./shape.js";

interface View {
  scope?: string;
  tenant?: string | undefined;
  /** Documents whose keys must be misses. */
  gone?: SourceDocument[];
}

/** A source with every member, whose writes resolve once they can be read, and checks on it. */
export type Subject = Members & Checks;

function membersCalling(call: (member: Member, args: unknown[]) => Promise<unknown>): Members {
  const entries = MEMBERS.map((member) => [member, (...args: unknown[]) => call(member, args)]);
  return Object.fromEntries(entries);
}

// Order has rules of its own, so the other rules do not look at it.
function byKey<T extends object>(items: readonly T[]): T[] {
  const idOf = (item: T): string => {
    const { kind, name, metadata, apiVersion } = Object(item);
    return JSON.stringify([kind, metadata?.name ?? name, apiVersion]);
  };
  return items.toSorted((a, b) => (idOf(a) < idOf(b) ? -1 : 1));
}

/** Gives `undefined` in place of a rejection with `not_found`. */
export function ifFound<T>(answer: Promise<T>): Promise<T | undefined> {
  return answer.catch((error) =>
    codeOf(error) === "not_found" ? undefined : Promise.reject(error),
  );
}

class Checks {
  readonly #t: SourceCheck;

  constructor(
    t: SourceCheck,
    readonly handle: Source,
  ) {
    this.#t = t;
  }

  async call(member: Member, args: unknown[]): Promise<unknown> {
    // SRC-01 reports that it is missing.
    const method = this.handle[member] ?? this.#t.unsupported(member);
    const result = await Reflect.apply(method, this.handle, args);
    if (this.#t.fixture.settle && isWrite(member)) await this.settle();
    return result;
  }

  settle(): Promise<void> {
    return this.#t.settle(this.handle);
  }

  async reopen(): Promise<Subject> {
    const other = subjectOf(this.#t, await this.#t.reopen(this.handle));
    await other.settle();
    return other;
  }

  /** A second handle, since a cache would hide what the store has lost. Failing that, this one. */
  async another(this: Subject): Promise<Subject> {
    if (this.#t.fixture.reopen) return this.reopen();
    this.#t.note(
      "The fixture has no `reopen`, so writes were read back on the handle that made them.",
    );
    return this;
  }

  /** Makes a write for each item, 16 at a time, and settles once. */
  async writeEach<T>(
    items: T[],
    write: (source: Members, item: T) => Promise<unknown>,
  ): Promise<void> {
    for (let from = 0; from < items.length; from += 16) {
      const writes = (): Promise<unknown> =>
        Promise.all(
          items.slice(from, from + 16).map((item) => write(this.handle as Members, item)),
        );
      await this.#t.resolves(writes, "Concurrent writes under different keys succeed");
    }
    await this.settle();
  }

  /** Members that must succeed: `accepts("a free key").save(…)`. */
  accepts(what: string): Members {
    return membersCalling((member, args) =>
      this.#t.resolves(() => this.call(member, args), `${member} accepts ${what}`),
    );
  }

  /** Members that must reject with one of `codes`, and change nothing. */
  refuses(this: Subject, codes: string | string[], what: string): Members {
    return membersCalling((member, args) => {
      const refusal = (): Promise<unknown> =>
        this.#t.rejects(() => this.call(member, args), codes, `${member} refuses ${what}`);
      return isWrite(member) ? this.expectUnchanged(refusal) : refusal();
    });
  }

  /** Runs `refusals`, after which everything in the usual scope must read as before. */
  async expectUnchanged(this: Subject, refusals: () => Promise<unknown>): Promise<void> {
    const before = structuredClone(await this.snapshot());
    await refusals();
    await this.settle();
    this.#t.equal(await this.snapshot(), before, "A refused write leaves every read as it was");
  }

  /** Every read member shows exactly these documents. */
  async expectView(
    this: Subject,
    docs: readonly SourceDocument[],
    promise: string,
    { scope = SCOPE, tenant, gone = [] }: View = {},
  ): Promise<void> {
    const [t, options] = [this.#t, withTenant(tenant)];
    for (const doc of [...docs, ...gone]) {
      const served = await this.get({ ...keyOf(doc, scope), ...options });
      t.equal(served ? served.doc : served, gone.includes(doc) ? null : doc, `${promise}, in get`);
    }
    t.equal(byKey(await this.list(scope, options)), byKey(docs), `${promise}, in list`);
    const keys = (await this.listKeys(scope, options)).map(partsOf);
    t.equal(byKey(keys), byKey(docs.map((doc) => keyOf(doc, scope))), `${promise}, in listKeys`);
    for (const kind of new Set([KIND, ...[...docs, ...gone].map((doc) => doc.kind)])) {
      const ofKind = byKey(docs.filter((doc) => doc.kind === kind));
      t.equal(byKey(await this.query(scope, kind, options)), ofKind, `${promise}, in query`);
      const { total } = await this.count(scope, kind, options);
      t.equal(total, ofKind.length, `${promise}, in count`);
    }
  }

  async expectEntries(
    this: Subject,
    key: DocumentRef,
    entries: readonly BundleEntry[],
    promise: string,
  ): Promise<void> {
    const t = this.#t;
    const paths = await t.resolves(() => this.listEntries(key), promise);
    t.equal(paths.toSorted(), entries.map(({ path }) => path).sort(), `${promise}, in listEntries`);
    for (const entry of entries) {
      const read = await t.resolves(() => this.readEntry(key, entry.path), promise);
      // `equal` would walk through megabytes, byte by byte.
      const same = types.isUint8Array(read.bytes) && Buffer.compare(read.bytes, entry.bytes) === 0;
      const { path, bytes, executable } = same ? { ...read, bytes: entry.bytes } : read;
      t.equal({ path, bytes, executable }, entry, `${promise}, in readEntry`);
    }
  }

  /** The etags of a document's versions. For one that is not there, `not_found` is as good as none. */
  async history(this: Subject, key: DocumentRef): Promise<string[]> {
    return ((await ifFound(this.listVersions(key))) ?? []).map(({ etag }) => etag);
  }

  async specAt(this: Subject, name: string, tenant?: string): Promise<unknown> {
    return (await this.get(at(name, tenant)))?.doc.spec;
  }

  async etagAt(this: Subject, name: string): Promise<string | undefined> {
    return (await this.get(at(name)))?.etag;
  }

  /** All that one scope holds, for the base and for the usual tenant. */
  async snapshot(this: Subject, scope = SCOPE): Promise<unknown> {
    const { tenants, bundles, drafts, versions } = this.#t.capabilities;
    const layers: unknown[] = [];
    for (const options of (tenants ? [undefined, TENANT] : [undefined]).map(withTenant)) {
      const documents: unknown[] = [];
      for (const listed of await this.listKeys(scope, options)) {
        const key = { ...partsOf(listed), ...options };
        const { doc, etag } = (await this.get(key)) ?? {};
        const entries: unknown[] = [];
        for (const path of bundles ? await this.listEntries(key) : []) {
          entries.push([path, (await this.readEntry(key, path)).bytes]);
        }
        documents.push({ doc, etag, entries, versions: versions && (await this.history(key)) });
      }
      const scopes = await this.listScopes(options);
      layers.push({ scopes, documents, drafts: drafts && (await this.listDrafts(scope, options)) });
    }
    return layers;
  }
}

export function subjectOf(t: SourceCheck, handle: Source): Subject {
  const adapter = t.unwrap(handle);
  // A faulty close is for SRC-07 to report, and not for every case.
  if (!t.fixture.dispose) t.defer(() => Promise.allSettled([(async () => adapter.close())()]));
  const checks = new Checks(t, handle);
  return Object.assign(checks, membersCalling(checks.call.bind(checks)));
}

export async function openUnmigrated(t: SourceCheck): Promise<Subject> {
  return subjectOf(t, await t.create({ migrated: false }));
}

/** A fresh source that holds these, less the overlays and entries that it cannot hold. */
export async function open(t: SourceCheck, ...contents: SourceContent[]): Promise<Subject> {
  const { write, tenants, bundles, migrations } = t.capabilities;
  const source = subjectOf(t, await t.create());
  if (migrations) await source.migrate();
  if (contents.length === 0) return source;
  // SRC-01 reports that it is missing.
  if (!(write ? source.handle.save : t.fixture.load)) t.unsupported(write ? "save" : "load");
  const held = structuredClone(contents)
    .filter(({ tenant }) => tenants || tenant === undefined)
    .map(({ scope, doc, tenant, entries }) => ({
      scope,
      doc,
      ...withTenant(tenant),
      ...(bundles && entries && { entries }),
    }));
  if (!write) await t.fixture.load?.(t.unwrap(source.handle), held);
  for (const { scope, doc, ...options } of write ? held : []) {
    await t.resolves(() => source.handle.save?.(scope, doc, options), "A valid document is saved");
  }
  await source.settle();
  return source;
}
