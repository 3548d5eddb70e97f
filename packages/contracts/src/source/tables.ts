import type {
  DocumentCondition,
  DocumentKey,
  DocumentRef,
  SelectedDocument,
  Source,
  SourceDocument,
  TenantOption,
} from "@portproof/core";
import type { Rule } from "@portproof/kit";
import {
  defineTable,
  mapValues,
  probeRules,
  type Read,
  type Slot,
  slot,
  type Table,
} from "@portproof/probes";
import { counted, STORE_TABLE } from "../stores/tables.js";
import { at, base, KIND, note, partsOf, SCOPE, withTenant } from "./documents.js";
import type { Members } from "./members.js";
import type { SourceCheck, SourceShape } from "./shape.js";
import { ifFound, open, subjectOf } from "./subject.js";

const table = defineTable<SourceShape>();
// A table's `needs` keep it from a source that lacks the members that it calls.
const all = (source: Source): Members => source as Members;

const isName = (text: string): boolean =>
  text.isWellFormed() && !/[/\\\p{Cc}]|^\.\.?$/u.test(text) && Buffer.byteLength(text) <= 200;
const keyPart = (): Slot<string> => slot.key({ allows: isName, accepts: 200, longest: 200 });
/** SRC-13 and SRC-15 try the rest of its lookalikes. These matter most in a delete or a listing. */
function middleKey(): Slot<string> {
  const { pairs, ...key } = keyPart();
  const kept = Object.entries(pairs).filter(([probe]) => /case|wildcards|prefixes/.test(probe));
  return { ...key, pairs: Object.fromEntries(kept) };
}
/** For a key whose lookalikes the table of documents tries. */
const plainKey = (): Slot<string> => ({ ...keyPart(), pairs: {} });
const fileText = (): Slot<string> =>
  slot.text({ needs: ["bundles"], allows: (text) => text.isWellFormed(), accepts: 2 ** 21 });

const flat = ({ apiVersion, kind, metadata, spec }: SelectedDocument): object => ({
  apiVersion,
  kind,
  name: metadata.name,
  ...spec,
});

type Filed = DocumentKey & TenantOption & { value: unknown; bytes: string; author?: string };

const layerOf = ({ tenant }: TenantOption): TenantOption => withTenant(tenant);
const keyIn = (row: Filed): DocumentRef => ({ ...partsOf(row), ...layerOf(row) });
const docOf = ({ name, value, kind, apiVersion }: Filed): SourceDocument =>
  note(name, { value }, { kind, apiVersion });

async function entryAt(
  source: Source,
  key: DocumentRef,
  path: string,
): Promise<object | undefined> {
  const entry = await ifFound(all(source).readEntry(key, path));
  return entry && { bytes: Buffer.from(entry.bytes).toString() };
}

const COMMON = {
  ageing: STORE_TABLE.ageing,
  open: async (t: SourceCheck): Promise<Source> => (await open(t)).handle,
  rewrite: "replaces",
} as const;
const LISTED = ["apiVersion", "kind", "name", "value"] as const;
const ENCODED_ALIKE = "the scope and the name are tried, and the parts of a key are stored alike";

const READS: Record<string, Read<SourceShape, Filed>> = {
  get: { shows: ["value"], call: async (source, row) => (await source.get(keyIn(row)))?.doc.spec },
  list: {
    by: ["scope"],
    shows: LISTED,
    call: async (source, row) => (await source.list(row.scope, layerOf(row))).map(flat),
  },
  listKeys: {
    by: ["scope", "kind"],
    shows: ["scope", "apiVersion", "kind", "name"],
    call: (source, row) => source.listKeys(row.scope, { kinds: [row.kind], ...layerOf(row) }),
  },
  listScopes: {
    by: [],
    shows: ["scope"],
    distinct: true,
    call: async (source, row) =>
      (await source.listScopes(layerOf(row))).map((scope) => ({ scope })),
  },
  query: {
    by: ["scope", "kind", "apiVersion"],
    shows: LISTED,
    call: async (source, { scope, kind, apiVersion, ...row }) =>
      (await source.query(scope, kind, { apiVersion, ...layerOf(row) })).map(flat),
  },
  count: {
    by: ["scope", "kind", "apiVersion"],
    shows: [],
    call: async (source, { scope, kind, apiVersion, ...row }) =>
      counted((await source.count(scope, kind, { apiVersion, ...layerOf(row) })).total),
  },
  "listEntries with readEntry": {
    needs: ["bundles"],
    shows: ["bytes"],
    async call(source, row) {
      const [path] = (await ifFound(all(source).listEntries(keyIn(row)))) ?? [];
      return path ? entryAt(source, keyIn(row), path) : undefined;
    },
  },
  "listVersions with getVersion": {
    needs: ["versions"],
    shows: ["value", "author"],
    async call(source, row) {
      const [newest] = (await ifFound(all(source).listVersions(keyIn(row)))) ?? [];
      const doc = newest && (await all(source).getVersion(keyIn(row), newest.id));
      return doc && { ...doc.spec, author: newest?.author ?? undefined };
    },
  },
};

/** A document with an entry and a version. Each write is one call, which a crash must keep whole. */
const documents: Table<SourceShape, Filed> = {
  ...COMMON,
  needs: ["write"],
  only: ["OPS-01", "OPS-02", "OPS-03"],
  slots: {
    scope: keyPart(),
    kind: middleKey(),
    apiVersion: middleKey(),
    name: keyPart(),
    value: slot.json({ optional: true }),
    bytes: { ...fileText(), values: {} },
    author: slot.name({ needs: ["versions"], optional: true }) as Slot<string | undefined>,
  },
  write: (source, row, { capabilities: { bundles, versions } }) =>
    all(source).save(row.scope, docOf(row), {
      ...layerOf(row),
      ...(bundles && { entries: [{ path: "x", bytes: row.bytes }] }),
      ...(versions && row.author && { author: row.author }),
    }),
  replay: "ignored",
  reads: READS,
  changes: { delete: { call: (source, row) => ifFound(all(source).delete(keyIn(row))) } },
};

/** The same with a draft beside each, so that one probe of a key reaches all that the key holds. */
const withDrafts: Table<SourceShape, Filed> = {
  ...documents,
  only: undefined,
  async write(source, row, t) {
    const draft = structuredClone(docOf(row));
    await documents.write(source, row, t);
    if (t.capabilities.drafts) await all(source).saveDraft(row.scope, draft, layerOf(row));
  },
  reads: {
    ...READS,
    listDrafts: {
      needs: ["drafts"],
      by: ["scope"],
      shows: LISTED,
      call: async (source, row) =>
        (await all(source).listDrafts(row.scope, layerOf(row))).map(flat),
    },
  },
  changes: {
    delete: {
      async call(source, row, { capabilities }) {
        if (capabilities.drafts) await ifFound(all(source).discardDraft(keyIn(row)));
        await ifFound(all(source).delete(keyIn(row)));
      },
    },
  },
  // SRC-04 goes past 1,000, with fewer writes for each row.
  maxRows: () => 130,
  except: { "kind-odd-values": ENCODED_ALIKE, "api-version-odd-values": ENCODED_ALIKE },
};

/** The same again in a tenant's layer, where only the tenant is probed. */
const overlays: Table<SourceShape, Filed> = {
  ...withDrafts,
  name: "overlay",
  needs: ["write", "tenants"],
  only: ["PRB-01", "PRB-06", "OPS-04"],
  slots: {
    tenant: keyPart() as Slot<string | undefined>,
    ...documents.slots,
    ...{ scope: plainKey(), kind: plainKey(), apiVersion: plainKey(), name: plainKey() },
  },
  reads: {
    ...mapValues(withDrafts.reads, (read) => ({ ...read, by: read.by && ["tenant", ...read.by] })),
    listOverlay: {
      by: ["tenant", "scope"],
      shows: LISTED,
      call: async (source, { scope, tenant = "" }) =>
        (await all(source).listOverlay(scope, tenant)).map(flat),
    },
  },
};

const entries = table({
  ...COMMON,
  name: "entry",
  needs: ["write", "bundles"],
  open: async (t) => (await open(t, base(note("a")))).handle,
  slots: { path: keyPart(), bytes: fileText() },
  write: (source, entry) => all(source).writeEntry(at("a"), entry),
  replay: "ignored",
  reads: {
    readEntry: { call: (source, { path }) => entryAt(source, at("a"), path) },
    listEntries: {
      by: [],
      shows: ["path"],
      call: async (source) => (await all(source).listEntries(at("a"))).map((path) => ({ path })),
    },
  },
  changes: {
    deleteEntry: { call: (source, { path }) => ifFound(all(source).deleteEntry(at("a"), path)) },
  },
  // SRC-27/1025-entries goes further, in one save.
  maxRows: () => 130,
});

const published = table({
  ...COMMON,
  name: "published",
  // A key has one draft, so writes of two calls each cannot race for it.
  rewrite: undefined,
  needs: ["drafts"],
  only: ["PRB-02", "PRB-06", "PRB-07"],
  slots: { name: plainKey(), value: slot.json({ longest: 65_537 }) },
  async write(source, { name, value }) {
    await all(source).saveDraft(SCOPE, note(name, { value }));
    await all(source).publish(at(name));
  },
  reads: { get: { call: async (source, { name }) => (await source.get(at(name)))?.doc.spec } },
});

type Operands = { name: string; text: string; n: number };

function filtered(
  field: keyof Operands,
  conditionFor: (value: never) => DocumentCondition,
): Read<SourceShape, Operands> {
  return {
    by: [field],
    async call(source, row) {
      const filter = { [field]: conditionFor(row[field] as never) };
      return (await source.query(SCOPE, KIND, { filter })).map(flat);
    },
  };
}

const operands = table({
  ...COMMON,
  name: "operand",
  needs: ["write"],
  only: ["PRB-01", "PRB-02", "PRB-03", "PRB-06"],
  slots: {
    name: plainKey(),
    text: slot.name({ accepts: 4_000, longest: 1025 }),
    n: slot.number(),
  },
  write: (source, { name, ...spec }) => all(source).save(SCOPE, note(name, spec)),
  reads: {
    "eq on a text": filtered("text", (eq) => ({ eq })),
    "in on a text": filtered("text", (text) => ({ in: [text] })),
    "a range of texts": filtered("text", (text) => ({ gte: text, lte: text })),
    like: filtered("text", (text: string) => ({ like: text.replace(/[%_\\]/g, "\\$&") })),
    "eq on a number": filtered("n", (eq) => ({ eq })),
    "in on a number": filtered("n", (n) => ({ in: [n] })),
    "a range of numbers": filtered("n", (n) => ({ gte: n, lte: n })),
    groupBy: {
      by: [],
      shows: ["text"],
      distinct: true,
      call: async (source) =>
        (await source.count(SCOPE, KIND, { groupBy: "text" })).groups?.map(({ key }) => ({
          text: key,
        })),
    },
  },
});

/** The probes know nothing of `migrate`, nor of `close`, which stands in for `dispose`. */
function closing(t: SourceCheck): SourceCheck {
  return {
    ...t,
    reopen: async (handle) => subjectOf(t, await t.reopen(handle)).handle,
    async namespace(options) {
      const namespace = await t.namespace(options);
      const open: typeof namespace.open = async (member) => {
        const source = subjectOf(t, await namespace.open(member));
        if (t.fixture.previous && t.capabilities.migrations) await source.migrate();
        return source.handle;
      };
      return { ...namespace, open };
    },
    dispose: (handle) => (t.fixture.dispose ? t.dispose(handle) : handle.close()),
  };
}

export const probed: Rule<SourceShape>[] = probeRules(
  [...[documents, withDrafts, overlays].map((one) => table(one)), entries, published, operands],
  { since: 2, settleEveryCall: true },
).map((rule) => ({
  ...rule,
  cases: rule.cases.map((one) => ({ ...one, check: (t) => one.check(closing(t)) })),
}));
