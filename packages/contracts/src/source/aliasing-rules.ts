import type { SourceDocument } from "@portproof/core";
import { rule } from "@portproof/kit";
import { tamper } from "@portproof/probes";
import { at, base, file, KIND, note, overlay, SCOPE, TENANT } from "./documents.js";
import type { SourceCheck, SourceShape } from "./shape.js";
import { open } from "./subject.js";

const nested = (): SourceDocument =>
  note(
    "a",
    { list: [2, 1], inner: { text: " x " } },
    { metadata: { name: "a", labels: { a: "b" } } },
  );

async function changedInFlight<T>(
  argument: T,
  call: (argument: T) => Promise<unknown>,
): Promise<void> {
  const pending = call(argument);
  tamper(argument);
  // What is stored is judged afterwards.
  await pending.catch(() => {});
}

async function expectOwnResults(
  t: SourceCheck,
  reads: Record<string, () => Promise<unknown>>,
): Promise<void> {
  for (const [member, read] of Object.entries(reads)) {
    const first = await read();
    const before = structuredClone(first);
    // Twice, because a cache may copy on a miss and not on a hit.
    tamper(first);
    tamper(await read());
    t.equal(await read(), before, `Changing what ${member} returned changes nothing stored`);
  }
}

export const noAliasing = rule<SourceShape>({
  id: "SRC-06",
  title: "arguments and results are the caller's own",
  mistake:
    "An object is kept or handed out as it is, or copied shallowly or only after an `await`.",
  tags: ["aliasing"],
  cases: {
    async results(t) {
      const source = await open(
        t,
        base(nested(), [file("a.txt")]),
        overlay(note("b", { list: [1] })),
      );
      const { tenants, bundles, drafts, versions } = t.capabilities;
      if (drafts) await source.saveDraft(SCOPE, nested());
      const id = versions ? ((await source.listVersions(at("a")))[0]?.id ?? "") : "";
      await expectOwnResults(t, {
        get: async () => (await source.get(at("a")))?.doc,
        list: () => source.list(SCOPE),
        listKeys: () => source.listKeys(SCOPE),
        listScopes: () => source.listScopes(),
        query: () => source.query(SCOPE, KIND),
        "query with select": () => source.query(SCOPE, KIND, { select: ["inner"] }),
        ...(tenants && { listOverlay: () => source.listOverlay(SCOPE, TENANT) }),
        ...(bundles && {
          listEntries: () => source.listEntries(at("a")),
          readEntry: async () => (await source.readEntry(at("a"), "a.txt")).bytes,
        }),
        ...(drafts && { listDrafts: () => source.listDrafts(SCOPE) }),
        ...(versions && {
          listVersions: () => source.listVersions(at("a")),
          getVersion: () => source.getVersion(at("a"), id),
        }),
      });
      await source.expectView([nested()], "The document is as it was");
    },
    "saved-document": {
      needs: ["write"],
      async check(t) {
        const source = await open(t);
        await changedInFlight(nested(), (doc) => source.save(SCOPE, doc));
        await source.expectView(
          [nested()],
          "What is stored is the document at the time of the call",
        );
        const kept = nested();
        await source.save(SCOPE, kept);
        tamper(kept);
        await source.expectView([nested()], "Changing it after the save changes nothing either");
      },
    },
    "keys-and-options": {
      needs: ["write"],
      async check(t) {
        const source = await open(t, base(note("a")), base(note("b")));
        await changedInFlight(at("a"), (key) => source.delete(key));
        t.equal(
          await source.list(SCOPE),
          [note("b")],
          "delete uses the key at the time of the call",
        );
        if (!t.capabilities.tenants) return;
        await changedInFlight({ tenant: TENANT }, (options) =>
          source.save(SCOPE, note("c"), options),
        );
        t.equal(
          await source.listOverlay(SCOPE, TENANT),
          [note("c")],
          "save uses the tenant at the time of the call",
        );
      },
    },
    "saved-draft": {
      needs: ["drafts"],
      async check(t) {
        const source = await open(t);
        await changedInFlight(nested(), (doc) => source.saveDraft(SCOPE, doc));
        t.equal(
          await source.listDrafts(SCOPE),
          [nested()],
          "The draft is the document at the time of the call",
        );
      },
    },
    "saved-bytes": {
      needs: ["write", "bundles"],
      mistake: "The bytes are kept as given. `slice` on a Buffer and `subarray` make no copy.",
      async check(t) {
        const source = await open(t);
        const [first, second] = [
          file("a.txt", Buffer.from("a.txt")),
          file("b.txt", Buffer.from("b.txt")),
        ];
        await changedInFlight([first], (entries) => source.save(SCOPE, note("a"), { entries }));
        await changedInFlight(second, (entry) => source.writeEntry(at("a"), entry));
        await source.expectEntries(
          at("a"),
          [file("a.txt"), file("b.txt")],
          "The bytes are those at the time of the call",
        );
      },
    },
    "arguments-untouched": {
      mistake: "Defaults or stamps are written into the argument, or a list is sorted in place.",
      async check(t) {
        const { write, bundles } = t.capabilities;
        const source = await open(t, base(note("a")));
        const build = () => ({
          key: { scope: SCOPE, kind: KIND, name: "a" },
          list: { kinds: ["Z", KIND] },
          query: { filter: { n: 1, m: { in: [2, 1] } }, orderBy: ["-n", "m"], select: ["n"] },
          doc: nested(),
          options: bundles ? { entries: [file("b.txt"), file("a.txt")] } : {},
        });
        const given = build();
        await source.get(given.key);
        await source.list(SCOPE, given.list);
        await source.query(SCOPE, KIND, given.query);
        if (write) await source.save(SCOPE, given.doc, given.options);
        t.equal(given, build(), "No argument is modified");
      },
    },
  },
});
