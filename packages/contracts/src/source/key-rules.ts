import { rule } from "@portproof/kit";
import { expectTrueFields, type Refusal } from "@portproof/probes";
import {
  API_VERSION,
  at,
  base,
  file,
  KIND,
  LOOKALIKES,
  note,
  OTHER_API_VERSION,
  overlay,
  refOf,
  SCOPE,
  TENANT,
} from "./documents.js";
import { type Arguments, BEYOND_DOCUMENTS, declaredCalls, isWrite } from "./members.js";
import type { SourceCase, SourceContent, SourceShape } from "./shape.js";
import { open } from "./subject.js";

type Parts = Partial<Omit<Arguments, "path" | "content">>;

/** Documents under these keys stay apart, and each lists back under its own. */
function apart(keys: Parts[]): SourceCase {
  const contents = keys.map((parts, n): SourceContent => {
    const { scope = SCOPE, tenant, name = "a", ...rest } = parts;
    return { scope, tenant, doc: note(name, { n }, rest) };
  });
  return async (t) => {
    const source = await open(t, ...contents);
    for (const content of contents) {
      const served = await source.accepts("a valid key").get(refOf(content));
      t.equal(served?.doc, content.doc, "Each key has a document of its own");
    }
    const layers = new Map(contents.map((one) => [JSON.stringify([one.scope, one.tenant]), one]));
    for (const { scope, tenant } of layers.values()) {
      const docs = contents
        .filter((one) => one.scope === scope && one.tenant === tenant)
        .map(({ doc }) => doc);
      await source.expectView(docs, "Each lists back under its own key", { scope, tenant });
    }
    const scopes = new Set(contents.filter(({ tenant }) => !tenant).map(({ scope }) => scope));
    t.equal(
      (await source.listScopes()).toSorted(),
      [...scopes].sort(),
      "The scopes list back unchanged",
    );
  };
}

const as = (part: keyof Parts, texts: string[]): SourceCase =>
  apart(texts.map((text) => ({ [part]: text })));

const twins = [
  note("a", { n: 1 }),
  note("a", { n: 2 }, { apiVersion: OTHER_API_VERSION }),
] as const;
const BARE = { scope: SCOPE, kind: KIND, name: "a" };

export const wholeKey = rule<SourceShape>({
  id: "SRC-12",
  title: "every part of the key counts, and an apiVersion may be left out only where it is plain",
  mistake: "apiVersion is not part of the primary key, the path or the condition.",
  cases: {
    "one-part-differs": apart([
      {},
      { scope: "other" },
      { kind: "Other" },
      { name: "b" },
      { apiVersion: OTHER_API_VERSION },
      { apiVersion: "a.example/v2" },
    ]),
    async "api-version-in-queries"(t) {
      const source = await open(t, base(twins[0]), base(twins[1]));
      const query = { apiVersion: OTHER_API_VERSION };
      t.equal(await source.query(SCOPE, KIND, query), [twins[1]], "query keeps that apiVersion");
      t.equal((await source.count(SCOPE, KIND, query)).total, 1, "count keeps that apiVersion");
    },
    "left-out": {
      mistake: "Without an apiVersion the first match is served. Count the matches.",
      async check(t) {
        const source = await open(t, base(twins[0]), base(twins[1]), base(note("b")));
        t.equal(
          (await source.get({ ...BARE, name: "b" }))?.doc,
          note("b"),
          "A single match is served",
        );
        t.equal(await source.get({ ...BARE, name: "c" }), null, "No match is a miss");
        await source.refuses("ambiguous_key", "a key with several matches").get(BARE);
      },
    },
    "left-out-with-a-tenant": {
      needs: ["tenants"],
      mistake: "Matches are counted per layer, or before overlays hide their base documents.",
      async check(t) {
        const source = await open(
          t,
          base(twins[0]),
          overlay(twins[1]),
          base(note("b")),
          overlay(note("b", { n: 3 })),
        );
        t.equal(
          (await source.get(BARE))?.doc,
          twins[0],
          "An overlay is no match without its tenant",
        );
        const shadowed = await source
          .accepts("a bare key for an overlay and its base")
          .get({ ...BARE, name: "b", tenant: TENANT });
        t.equal(shadowed?.doc, note("b", { n: 3 }), "The overlay is served");
        await source
          .refuses("ambiguous_key", "a key that matches in each layer")
          .get({ ...BARE, tenant: TENANT });
      },
    },
    "left-out-of-other-calls": {
      needs: [BEYOND_DOCUMENTS],
      since: 2,
      mistake: "Only `get` and `delete` look the missing apiVersion up.",
      async check(t) {
        const { bundles, drafts, versions, write } = t.capabilities;
        const docs = [...twins, note("b")];
        const source = await open(t, ...docs.map((doc) => base(doc, [file("x")])));
        const b = { ...BARE, name: "b" };
        const accepting = source.accepts("a key with one match and no apiVersion");
        const refusing = source.refuses("ambiguous_key", "a key with several matches");
        if (bundles) {
          await source.expectEntries(b, [file("x")], "A single match's entries are served");
          await refusing.listEntries(BARE);
          await refusing.readEntry(BARE, "x");
        }
        if (bundles && write) {
          await refusing.writeEntry(BARE, file("y"));
          await refusing.deleteEntry(BARE, "x");
        }
        if (versions) {
          t.equal(
            (await accepting.listVersions(b)).length,
            1,
            "A single match's history is served",
          );
          await refusing.listVersions(BARE);
        }
        if (drafts) {
          await source.saveDraft(SCOPE, note("b", { n: 2 }));
          await accepting.publish(b);
          t.equal(await source.specAt("b"), { n: 2 }, "A single draft is published");
        }
      },
    },
    deleting: {
      needs: ["write"],
      async check(t) {
        const source = await open(t, base(twins[0]), base(twins[1]));
        await source.refuses("ambiguous_key", "a key with several matches").delete(BARE);
        await source.delete(at("a"));
        await source.expectView([twins[1]], "Only the one named is deleted");
        await source.refuses("not_found", "a deleted key that has a twin").delete(at("a"));
        await source.delete(BARE);
        await source.expectView([], "A single match is deleted");
      },
    },
  },
});

const LONG = ["x".repeat(199), `${"x".repeat(199)}a`, `${"x".repeat(199)}b`];
const SEPARATORS = ["-", ":", "_", ".", "|", " ", "#", "@", "::", "__"];

function joinings(left: keyof Parts, right: keyof Parts): Parts[] {
  return ["", ...SEPARATORS].flatMap((mark) => [
    { [left]: `x${mark}y`, [right]: "z" },
    { [left]: "x", [right]: `y${mark}z` },
  ]);
}

export const exactKeys = rule<SourceShape>({
  id: "SRC-13",
  title: "key parts and tenants compare exactly, and never collide when joined or encoded",
  mistake:
    "A part is lower-cased, normalised, trimmed, cut short or made safe in a way that cannot be undone.",
  cases: {
    names: as("name", [...LOOKALIKES, ...LONG]),
    kinds: as("kind", LOOKALIKES),
    scopes: as("scope", LOOKALIKES),
    "api-versions": as("apiVersion", [
      "a/v1",
      "A/v1",
      "a/V1",
      "a_v1",
      "a-v1",
      "a__v1",
      "a.v1",
      "a%2Fv1",
      "a",
      "v1",
      "a/v1/a",
    ]),
    tenants: { needs: ["tenants"], check: as("tenant", LOOKALIKES) },
    joined: {
      mistake: "The key is its parts joined by a character that a part may hold.",
      check: apart([...joinings("scope", "kind"), ...joinings("kind", "name")]),
    },
    "joined-with-api-version": {
      mistake: "The key is its parts joined by a character that a part may hold.",
      check: apart([...joinings("apiVersion", "kind"), ...joinings("name", "apiVersion")]),
    },
    "joined-with-tenant": {
      needs: ["tenants"],
      mistake: "The tenant is joined to the scope by a character that either may hold.",
      check: apart([...joinings("scope", "tenant"), ...joinings("tenant", "scope")]),
    },
  },
});

const BAD_SEGMENTS = [
  "",
  ".",
  "..",
  "a\\b",
  "a\0b",
  "a\nb",
  "a\n",
  "\u001f",
  "a\u007f",
  "a\ud800",
  "\udc00a",
  "x".repeat(201),
  "é".repeat(101),
];
const BAD_NAMES = [...BAD_SEGMENTS, "a/b", "../a"];
// Nothing can be created below /dev/null, whatever a faulty adapter makes of an absolute path.
const BAD_PATHS = [
  ...BAD_SEGMENTS,
  "/dev/null/a",
  "a/",
  "a//b",
  "../a",
  "a/../b",
  "a/./b",
  `a/${"x".repeat(201)}`,
  `${"é".repeat(100)}/`.repeat(5) + "x".repeat(20),
];

function refused(part: keyof Arguments, texts: string[]): SourceCase {
  return async (t) => {
    const source = await open(t, base(note("a"), [file("a.txt")]));
    const calls = texts
      .flatMap((text) => declaredCalls(t, source, { [part]: text }))
      .filter(({ takes }) => takes.includes(part));
    await source.expectUnchanged(async () => {
      for (const { member, run } of calls.toSorted(
        (a, b) => Number(isWrite(a.member)) - Number(isWrite(b.member)),
      )) {
        await t.rejects(run, "invalid_input", `${member} refuses this ${part}`);
      }
    });
  };
}

export const badNames = rule<SourceShape>({
  id: "SRC-14",
  title: "a name or path that is empty, too long or unsafe is `invalid_input` on every member",
  mistake:
    "Names are checked on writes or on some members only, or measured in characters and not bytes.",
  cases: {
    scope: refused("scope", BAD_NAMES),
    kind: refused("kind", BAD_NAMES),
    name: refused("name", BAD_NAMES),
    "api-version": refused("apiVersion", BAD_PATHS),
    tenant: {
      needs: ["tenants"],
      mistake: "A tenant is not checked, or an empty one is taken for the base.",
      check: refused("tenant", BAD_NAMES),
    },
    "entry-path": { needs: ["bundles"], check: refused("path", BAD_PATHS) },
    "error-fields": {
      mistake: "`field` blames another argument, or stops short of the part at fault.",
      async check(t) {
        const source = await open(t, base(note("a"), [file("a.txt")]));
        const parts = ["scope", "kind", "name", "apiVersion", "tenant", "path"] as const;
        const refusals = parts
          .filter((part) => part !== "tenant" || t.capabilities.tenants)
          .flatMap((part) =>
            declaredCalls(t, source, { [part]: "" })
              .filter(({ takes }) => takes.includes(part))
              .map(({ run }): Refusal => [run, ...(part === "name" ? ["metadata"] : []), part]),
          );
        await expectTrueFields(t, refusals);
      },
    },
    async "kinds-option"(t) {
      const source = await open(t, base(note("a")));
      for (const kind of BAD_NAMES) {
        for (const member of ["list", "listKeys"] as const) {
          await source
            .refuses("invalid_input", "this kind")
            [member](SCOPE, { kinds: [KIND, kind] });
        }
      }
    },
    "saved-entry-path": {
      needs: ["write", "bundles"],
      async check(t) {
        const source = await open(t, base(note("a"), [file("a.txt")]));
        await source.expectUnchanged(async () => {
          for (const path of BAD_PATHS) {
            const entries = [file("b.txt"), file(path)];
            await t.rejects(
              () => source.save(SCOPE, note("a", { n: 2 }), { entries }),
              "invalid_input",
              "save refuses this path",
            );
          }
        });
      },
    },
  },
});

const ODD_NAMES = [
  "_lib",
  ".hidden",
  "...",
  "a..b",
  "tenants",
  "CON",
  "x.yaml",
  "x.json",
  "x.tmp",
  "x.lock",
  "a:b",
  "100%",
  "o'brien",
  '"q"',
  "*?<>|",
  "$1",
  "a,b",
  "-rf",
  "日本語",
  "constructor",
  "__proto__",
  "null",
  "x".repeat(200),
  "é".repeat(100),
  "😀".repeat(50),
];
// Varied, because a database can compress one repeated letter to fit an index.
const varied = (length: number, from: number): string =>
  String.fromCodePoint(
    ...Array.from({ length: length / 4 }, (_, at) => 0x20000 + (((from + at) * 7919) % 40_000)),
  );
const LONGEST_PATH =
  [0, 1, 2, 3, 4].map((n) => `${varied(200, n * 50)}/`).join("") + "x".repeat(19);

export const oddNames = rule<SourceShape>({
  id: "SRC-15",
  title: "every name that the rules allow works, and lists back unchanged",
  mistake:
    "A name is used as a file name, an object key or SQL as it is, or grows too long when encoded.",
  cases: {
    names: as("name", ODD_NAMES),
    kinds: as("kind", ODD_NAMES),
    scopes: as("scope", ODD_NAMES),
    "api-versions": as("apiVersion", [
      "v1",
      API_VERSION,
      "x.example/a/b/v1",
      ".hidden/CON",
      "__proto__",
      "o'brien/100%",
      LONGEST_PATH,
    ]),
    tenants: { needs: ["tenants"], check: as("tenant", ODD_NAMES) },
    async "all-at-their-longest"(t) {
      const doc = note(varied(200, 300), {}, { kind: varied(200, 400), apiVersion: LONGEST_PATH });
      const tenant = t.capabilities.tenants ? varied(200, 500) : undefined;
      const content = { scope: varied(200, 600), tenant, doc, entries: [file(LONGEST_PATH)] };
      const source = await open(t, content);
      await source.expectView([doc], "The longest key works", content);
      if (t.capabilities.bundles)
        await source.expectEntries(refOf(content), content.entries, "The longest path works");
    },
    "entry-paths": {
      needs: ["bundles"],
      async check(t) {
        const entries = ODD_NAMES.flatMap((name) => [file(name), file(`in/${name}/x`)]);
        await (await open(t, base(note("a"), entries))).expectEntries(
          at("a"),
          entries,
          "Each path works",
        );
      },
    },
  },
});
