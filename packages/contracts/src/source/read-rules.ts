import type { SourceCapability, SourceDocument } from "@portproof/core";
import { type CaseDefinition, rule } from "@portproof/kit";
import { MANY, range } from "@portproof/probes";
import {
  at,
  base,
  file,
  IN_CODE_POINT_ORDER,
  KIND,
  keyOf,
  namesOf,
  note,
  OTHER_TENANT,
  overlay,
  partsOf,
  SCOPE,
  shuffled,
  TENANT,
} from "./documents.js";
import { type Call, declaredCalls, isWrite, type Members } from "./members.js";
import type { SourceCase, SourceShape } from "./shape.js";
import { open, type Subject } from "./subject.js";

function comesBack(build: () => SourceDocument): SourceCase {
  return async (t) => {
    const source = await open(t, base(build()));
    await source.expectView([build()], "The document comes back as it was");
    await (await source.another()).expectView([build()], "Another handle reads the same");
  };
}

const holding = (...values: unknown[]): SourceCase =>
  comesBack(() =>
    note("a", { ...Object.fromEntries(values.map((value, at) => [`v${at}`, value])), values }),
  );

export const fidelity = rule<SourceShape>({
  id: "SRC-02",
  title: "a document comes back deep-equal",
  mistake:
    "The encoding changes values: YAML without quotes, a reviver, a narrow column, or trimming.",
  cases: {
    "unknown-fields": {
      mistake: "Only the known fields are stored, or the store's own are added to the document.",
      check: comesBack(() => {
        const own = { id: 1, _id: 2, etag: "e", scope: "s", tenant: "t", version: 3, entries: [4] };
        return note("a", own, {
          ...own,
          status: { ok: true },
          metadata: { ...own, name: "a", labels: { x: "y" } },
        });
      }),
    },
    "empty-values": {
      mistake: "Falsy or empty values are dropped, or replaced by a default.",
      check: holding(0, false, "", null, [], {}, [[], {}, null], {
        inner: { empty: {}, none: null },
      }),
    },
    numbers: holding(0.1, -1.5, 2 ** 31, 2 ** 53 - 1, -(2 ** 53 - 1), 1e21, 1e-7, 0.1 + 0.2),
    text: holding(
      "😀👩‍👩‍👧",
      "e\u0301",
      "\u00e9",
      "a\r\nb\rc\n",
      "  padded\t\n\n",
      "\ufeffa\u2028",
      "'\"\\ \\u0000 $1 ?",
      "\u0001\u001b",
    ),
    "strings-that-look-typed": holding(
      "no",
      "1.0",
      "null",
      "true",
      "007",
      "~",
      "2026-06-01",
      "2026-06-01T12:00:00.000Z",
      '{"a":1}',
      "a: b",
      "---\n",
    ),
    "odd-keys": {
      mistake: "Keys are assigned one by one, read as paths or operators, or changed in case.",
      check: comesBack(() =>
        note(
          "a",
          JSON.parse(
            '{"__proto__":{"x":1},"constructor":2,"toJSON":3,"":4,"a.b":5,"$set":6,"A":7,"a":8,"a_b":9,"0":{"0":1}}',
          ),
        ),
      ),
    },
    nested: comesBack(() =>
      note(
        "a",
        range(20).reduce((inner) => ({ inner, list: [3, 1, 1, "2"] }), {}),
      ),
    ),
    "1-mb": {
      tags: ["large"],
      check: comesBack(() => note("a", { text: "añb€c😀 xyz\n".repeat(60_000) })),
    },
    "50-levels": {
      since: 2,
      check: comesBack(() =>
        note(
          "a",
          range(48).reduce((inner) => ({ inner }), {}),
        ),
      ),
    },
    "nul-and-lone-surrogates": {
      needs: ["write"],
      mistake:
        "Text that the backend cannot hold is cut or replaced. Refuse it with `invalid_input`.",
      async check(t) {
        for (const spec of [
          { text: "a\0b" },
          { text: "a\ud800b" },
          { "a\0b": 1 },
          { list: ["\udc00"] },
        ]) {
          const source = await open(t);
          const saved = await t.attempt(() => source.save(SCOPE, note("a", spec)));
          if (!saved.ok)
            t.equal(saved.code, "invalid_input", "Text that cannot be stored is invalid_input");
          await source.expectView(
            saved.ok ? [note("a", spec)] : [],
            "Odd text is stored whole or not at all",
          );
        }
      },
    },
  },
});

export const misses = rule<SourceShape>({
  id: "SRC-03",
  title: "a miss is no error and creates nothing; a failure never looks like a miss",
  mistake: "A missing row, file or folder is passed on as an error, or created by the read.",
  cases: {
    async "empty-source"(t) {
      const source = await open(t);
      t.equal(
        await source.accepts("a key that holds nothing").get(at("a")),
        null,
        "A miss is null",
      );
      t.equal(
        await source.accepts("an unknown scope").list(SCOPE),
        [],
        "What is unknown lists as empty",
      );
      await source.expectView([], "Nothing is there");
      t.equal(await source.listScopes(), [], "Reading creates no scope");
    },
    async "unknown-parts"(t) {
      const source = await open(t, base(note("a")));
      for (const part of [
        { name: "b" },
        { kind: "Other" },
        { scope: "other" },
        { apiVersion: "v9" },
      ]) {
        t.equal(
          await source.accepts("a key that holds nothing").get({ ...at("a"), ...part }),
          null,
          "A miss is null",
        );
      }
      const reads: (() => Promise<unknown>)[] = [
        () => source.list("other"),
        () => source.listKeys("other"),
        () => source.list(SCOPE, { kinds: ["Other"] }),
        () => source.query(SCOPE, "Other"),
        () => source.query("other", KIND),
      ];
      for (const read of reads)
        t.equal(await t.resolves(read, "A miss is no error"), [], "What is unknown lists as empty");
      t.equal(await source.listScopes(), [SCOPE], "Reading creates no scope");
      await source.expectView([note("a")], "Reading creates no document");
    },
    "unknown-tenant": {
      needs: ["tenants"],
      async check(t) {
        const source = await open(t);
        t.equal(
          await source.accepts("an unknown tenant").listOverlay(SCOPE, TENANT),
          [],
          "An unknown tenant has no overlay",
        );
        await source.expectView([], "Nothing is there", { tenant: TENANT, gone: [note("a")] });
        t.equal(await source.listScopes({ tenant: TENANT }), [], "Reading creates no scope");
      },
    },
    "failing-backend": {
      needs: ["failNext"],
      mistake: "A catch-all turns every error into `null` or an empty list.",
      async check(t) {
        const count = declaredCalls(t, await open(t)).filter(
          ({ member }) => !isWrite(member),
        ).length;
        for (const place of range(count)) {
          const source = await open(t, base(note("a"), [file("a.txt")]));
          const { member, run } = declaredCalls(t, source)[place] as Call;
          await t.fixture.failNext?.(t.unwrap(source.handle));
          const result = await t.attempt(run);
          // A cache may have given the right answer, and left the failure to the call after it.
          if (result.ok) await t.attempt(run);
          const sound = await t.attempt(run);
          if (result.ok)
            t.equal(result, sound, `${member} rejects when the backend fails, or is right`);
          else if (sound.ok)
            t.ok(result.code !== "not_found", `A failure in ${member} is not not_found`);
        }
      },
    },
    "failing-write": {
      needs: ["failNext", "write"],
      since: 2,
      mistake: "A write's error is swallowed, or a step before the one that failed is not undone.",
      async check(t) {
        const { bundles, versions } = t.capabilities;
        const [old, fresh] = [note("a", { n: 1 }), note("a", { n: 2 })];
        const source = await open(t, base(old, [file("old")]));
        const failing = async (write: () => Promise<unknown>): Promise<boolean> => {
          await t.fixture.failNext?.(t.unwrap(source.handle));
          const { ok } = await t.attempt(write);
          // The write may have left the failure to the call after it.
          await t.attempt(() => source.list("other"));
          await source.settle();
          return ok;
        };
        const options = bundles ? { entries: [file("new")] } : {};
        // A write that rejects may have landed all the same, but only whole.
        const saved =
          (await failing(() => source.save(SCOPE, fresh, options))) ||
          (await source.get(at("a")))?.doc.spec.n === 2;
        const promise = "A save during an outage lands whole, or rejects and changes nothing";
        await source.expectView([saved ? fresh : old], promise);
        if (bundles) await source.expectEntries(at("a"), [file(saved ? "new" : "old")], promise);
        if (versions) t.equal((await source.history(at("a"))).length, saved ? 2 : 1, promise);
        if (await failing(() => source.delete(at("a"))))
          await source.expectView([], "A delete during an outage lands, or rejects");
      },
    },
    "corrupt-record": {
      // The handle that wrote the record may fairly answer from a cache.
      needs: ["corrupt", "reopen"],
      mistake: "A record that cannot be decoded is skipped, or taken for a miss.",
      async check(t) {
        const first = await open(t, base(note("a", { n: 1 })), base(note("b")));
        await t.fixture.corrupt?.(t.unwrap(first.handle), keyOf(note("a")));
        const source = await first.reopen();
        await source.refuses([], "a corrupt record").get(at("a"));
        await source.refuses([], "a corrupt record").list(SCOPE);
        await source.refuses([], "a corrupt record").query(SCOPE, KIND);
      },
    },
  },
});

function listedInOrder(
  docs: SourceDocument[],
  overlaid: (at: number) => boolean = () => false,
): SourceCase {
  return async (t) => {
    const contents = docs.map((doc, at) => (overlaid(at) ? overlay(doc) : base(doc)));
    const source = await open(t, ...shuffled(contents));
    const options = contents.some(({ tenant }) => tenant) ? { tenant: TENANT } : {};
    const keys = docs.map((doc) => keyOf(doc));
    t.equal(
      (await source.list(SCOPE, options)).map((doc) => keyOf(doc)),
      keys,
      "list is in key order",
    );
    t.equal((await source.listKeys(SCOPE, options)).map(partsOf), keys, "listKeys is in key order");
  };
}

function listsMany(
  add: (source: Members, name: string) => Promise<unknown>,
  list: (source: Subject) => Promise<string[]>,
  ...needs: SourceCapability[]
): CaseDefinition<SourceShape> {
  return {
    needs,
    since: 2,
    tags: ["large"],
    mistake: "Only the backend's first page is read, or a default limit applies.",
    async check(t) {
      const source = await open(t);
      const names = range(MANY).map((n) => `n${1000 + n}`);
      await source.writeEach(names, add);
      t.equal(await list(source), names, "The list is complete, and in order");
    },
  };
}

export const keyOrder = rule<SourceShape>({
  id: "SRC-04",
  title: "lists are complete and in key order, and `kinds` keeps exactly those kinds",
  mistake:
    "The order is that of insertion, of a locale, of UTF-16 units, or of a joined or encoded key.",
  cases: {
    names: listedInOrder(IN_CODE_POINT_ORDER.map((name) => note(name))),
    kinds: listedInOrder(IN_CODE_POINT_ORDER.map((kind, at) => note(`n${99 - at}`, {}, { kind }))),
    "api-versions": listedInOrder([
      ...["B/v1", "a-b/v1", "a/v10", "a/v9", "\uff5e", "😀"].map((apiVersion) =>
        note("a", {}, { apiVersion }),
      ),
      note("b", {}, { apiVersion: "A/v1" }),
    ]),
    "with-overlays": {
      needs: ["tenants"],
      mistake:
        "The tenant's documents are put before or after the base ones, not sorted among them.",
      check: listedInOrder(
        ["a", "b", "c", "d", "e"].map((name) => note(name)),
        (at) => at % 2 === 1,
      ),
    },
    "kinds-option": {
      mistake: "An empty `kinds` is read as no condition, or kinds are read one by one as given.",
      async check(t) {
        const docs = ["A", "AB", "B", "C", "a"].map((kind) => note("n", {}, { kind }));
        const source = await open(t, ...docs.map((doc) => base(doc)));
        const asked = [
          [["A"], ["A"]],
          [
            ["C", "A", "C", "Z"],
            ["A", "C"],
          ],
          [[], []],
          [["%"], []],
        ];
        for (const [kinds, expected] of asked) {
          for (const member of ["list", "listKeys"] as const) {
            const found = await t.resolves<{ kind: string }[]>(
              () => source[member](SCOPE, { kinds }),
              "`kinds` is accepted",
            );
            t.equal(
              found.map(({ kind }) => kind),
              expected,
              `${member} keeps exactly those kinds, in key order`,
            );
          }
        }
      },
    },
    "1025-scopes": listsMany(
      (source, name) => source.save(name, note("a")),
      (source) => source.listScopes(),
      "write",
    ),
    "1025-overlays": listsMany(
      (source, name) => source.save(SCOPE, note(name), { tenant: TENANT }),
      async (source) => namesOf(await source.listOverlay(SCOPE, TENANT)),
      "write",
      "tenants",
    ),
    "1025-drafts": listsMany(
      (source, name) => source.saveDraft(SCOPE, note(name)),
      async (source) => namesOf(await source.listDrafts(SCOPE)),
      "drafts",
    ),
    "1001-documents": {
      tags: ["large"],
      mistake: "Only the backend's first page is read, or a default limit applies.",
      async check(t) {
        const names = range(1001).map((at) => `n${1000 + at}`);
        const source = await open(t, ...names.map((name) => base(note(name))));
        t.equal(namesOf(await source.list(SCOPE)), names, "list has every document");
        t.equal(
          (await source.listKeys(SCOPE)).map(({ name }) => name),
          names,
          "listKeys has every key",
        );
        t.equal(
          namesOf(await source.query(SCOPE, KIND)),
          names,
          "A query without a limit has every document",
        );
        t.equal((await source.count(SCOPE, KIND)).total, names.length, "count counts them all");
      },
    },
  },
});

export const scopes = rule<SourceShape>({
  id: "SRC-05",
  title: "`listScopes` names exactly the scopes that have a document, by code point",
  mistake: "Folders or a table of scopes are listed, whether or not a visible document is in them.",
  cases: {
    async "sorted-and-distinct"(t) {
      const contents = shuffled(IN_CODE_POINT_ORDER).map((scope) => ({ scope, doc: note("a") }));
      const source = await open(t, ...contents, { scope: "a", doc: note("b") });
      t.equal(
        await source.listScopes(),
        IN_CODE_POINT_ORDER,
        "Each scope is listed once, in order",
      );
    },
    "after-delete": {
      needs: ["write"],
      async check(t) {
        const source = await open(t, base(note("a"), [file("a.txt")]), base(note("b")));
        await source.delete(at("b"));
        t.equal(await source.listScopes(), [SCOPE], "A scope stays while it has a document");
        await source.delete(at("a"));
        t.equal(await source.listScopes(), [], "A scope goes with its last document");
      },
    },
    "with-a-tenant": {
      needs: ["tenants"],
      async check(t) {
        const doc = note("a");
        const source = await open(
          t,
          ...["b", "d"].map((scope) => ({ scope, doc })),
          ...["a", "b", "c"].map((scope) => ({ scope, doc, tenant: TENANT })),
          { scope: "e", doc, tenant: OTHER_TENANT },
        );
        t.equal(await source.listScopes(), ["b", "d"], "Without a tenant, only the base counts");
        t.equal(
          await source.listScopes({ tenant: TENANT }),
          ["a", "b", "c", "d"],
          "With one, its overlay counts too",
        );
      },
    },
  },
});
