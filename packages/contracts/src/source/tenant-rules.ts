import { rule } from "@portproof/kit";
import {
  at,
  base,
  file,
  KIND,
  keyOf,
  note,
  OTHER_API_VERSION,
  OTHER_TENANT,
  overlay,
  SCOPE,
  TENANT,
} from "./documents.js";
import {
  expectDocuments,
  expectEntries,
  expectRefused,
  expectView,
  history,
  specAt,
} from "./probes.js";
import type { SourceShape } from "./shape.js";
import { open } from "./subject.js";

const SHARED = note(
  "a",
  { from: "base", baseOnly: 1 },
  { metadata: { name: "a", labels: { x: "y" } } },
);
const OWN = note("a", { from: "overlay" });
const tenant = TENANT;

export const shadowing = rule<SourceShape>({
  id: "SRC-21",
  title: "a tenant sees its overlay in place of the base document, and the base one otherwise",
  mistake:
    "The layers are merged or concatenated, or a tenant's read does not fall back to the base.",
  needs: ["tenants"],
  cases: {
    async "every-read"(t) {
      const source = await open(t, base(SHARED), overlay(OWN), base(note("b")), overlay(note("c")));
      await expectView(t, source, [OWN, note("b"), note("c")], "Each key appears once, whole", {
        tenant,
      });
    },
    async "overlay-older-than-base"(t) {
      const source = await open(t, overlay(OWN), base(SHARED));
      await expectView(t, source, [OWN], "The overlay wins, whichever was saved last", { tenant });
    },
    "same-key-only": {
      mistake: "An overlay hides every base document with its name.",
      async check(t) {
        const namesakes = [
          note("a", {}, { kind: "Other" }),
          note("a", {}, { apiVersion: OTHER_API_VERSION }),
        ];
        const elsewhere = { scope: "other", tenant, doc: note("b", { from: "elsewhere" }) };
        const source = await open(
          t,
          ...[...namesakes, note("b")].map((doc) => base(doc)),
          overlay(OWN),
          elsewhere,
        );
        await expectView(t, source, [OWN, ...namesakes, note("b")], "Only the same key is hidden", {
          tenant,
        });
        expectDocuments(
          t,
          await source.list(SCOPE, { tenant, kinds: ["Other"] }),
          namesakes.slice(0, 1),
          "`kinds` holds for both layers",
        );
      },
    },
    layer: {
      mistake: "`layer` tells whether a tenant was given, not where the document was found.",
      async check(t) {
        const source = await open(t, base(SHARED), overlay(OWN), base(note("b")));
        const served = await Promise.all(
          [at("a"), at("a", tenant), at("b", tenant), at("b")].map((key) => source.get(key)),
        );
        t.equal(
          served.map((one) => one?.layer),
          ["base", "overlay", "base", "base"],
          "`layer` says which was served",
        );
        t.equal(served[2]?.etag, served[3]?.etag, "A base document has one etag, whoever reads it");
      },
    },
    "later-base-write": {
      needs: ["write"],
      mistake: "A tenant's cache or copy is not refreshed when the base changes.",
      async check(t) {
        const source = await open(t, base(note("b")), overlay(OWN));
        await expectView(t, source, [OWN, note("b")], "The base shows through", { tenant });
        await source.save(SCOPE, note("b", { n: 2 }));
        await expectView(t, source, [OWN, note("b", { n: 2 })], "So does a change to it", {
          tenant,
        });
      },
    },
  },
});

export const isolation = rule<SourceShape>({
  id: "SRC-22",
  title: "an overlay is invisible without its tenant, and no tenant name is special",
  mistake: "The tenant is missing from the key, from one member's condition, or from a cache key.",
  needs: ["tenants"],
  cases: {
    async "every-read"(t) {
      const secret = note("secret");
      const source = await open(t, base(SHARED), overlay(OWN), overlay(secret), {
        scope: "private",
        tenant,
        doc: secret,
      });
      await expectView(t, source, [OWN, secret], "The tenant sees its overlay", { tenant });
      for (const other of [undefined, OTHER_TENANT, "acme2", "acm", "ac_e", "%"]) {
        await expectView(t, source, [SHARED], "Nobody else does", {
          tenant: other,
          gone: [secret],
        });
        t.equal(await source.listScopes(other ? { tenant: other } : {}), [SCOPE], "Nor its scopes");
      }
    },
    "entries-drafts-and-history": {
      needs: [
        {
          name: "bundles, drafts or versions",
          met: (has) => has.bundles || has.drafts || has.versions,
        },
      ],
      async check(t) {
        const { bundles, drafts, versions } = t.capabilities;
        const source = await open(
          t,
          base(SHARED, [file("a.txt")]),
          overlay(OWN, [file("secret.txt")]),
        );
        if (drafts) await source.saveDraft(SCOPE, OWN, { tenant });
        const shared = (await source.get(at("a")))?.etag;
        for (const other of [undefined, OTHER_TENANT]) {
          const key = at("a", other);
          if (bundles) {
            await expectEntries(t, source, key, [file("a.txt")], "Others see the base's entries");
            await t.rejects(
              () => source.readEntry(key, "secret.txt"),
              "not_found",
              "They cannot read the tenant's",
            );
          }
          if (drafts)
            t.equal(
              await source.listDrafts(SCOPE, other ? { tenant: other } : {}),
              [],
              "They see no draft of the tenant's",
            );
          if (versions) {
            const foreign = (await history(source, key)).filter((etag) => etag !== shared);
            t.equal(foreign, [], "They see no version of the tenant's");
          }
        }
      },
    },
    "ordinary-names": {
      mistake:
        "The base is stored under a tenant name that a tenant can have. Use the empty string.",
      async check(t) {
        const names = [
          "__base__",
          "_base",
          "base",
          "null",
          "undefined",
          "default",
          "global",
          "public",
          "_",
          "-",
          "*",
          "0",
        ];
        const contents = names.map((name) => ({ ...base(note("a", { name })), tenant: name }));
        const source = await open(t, base(SHARED), ...contents);
        await expectView(t, source, [SHARED], "The base is untouched");
        for (const name of names)
          t.equal(await specAt(source, "a", name), { name }, "Each tenant has its own overlay");
      },
    },
  },
});

export const ownDocuments = rule<SourceShape>({
  id: "SRC-23",
  title: "`listOverlay` gives the tenant's own documents and no others",
  mistake: "`listOverlay` is `list` with a tenant, which falls back to the base.",
  needs: ["tenants"],
  cases: {
    async "own-documents"(t) {
      const same = note("same");
      const others = [
        { ...base(note("d")), tenant: OTHER_TENANT },
        { scope: "other", tenant, doc: note("e") },
      ];
      const bases = [SHARED, note("b"), same].map((doc) => base(doc));
      const source = await open(
        t,
        ...bases,
        overlay(same),
        overlay(OWN),
        overlay(note("C")),
        ...others,
      );
      t.equal(
        await source.listOverlay(SCOPE, tenant),
        [note("C"), OWN, same],
        "They come whole and in key order",
      );
    },
    async "wrote-nothing"(t) {
      const source = await open(t, base(SHARED), overlay(OWN));
      t.equal(
        await source.listOverlay(SCOPE, OTHER_TENANT),
        [],
        "A tenant that wrote nothing has nothing",
      );
    },
  },
});

export const oneLayer = rule<SourceShape>({
  id: "SRC-24",
  title: "writes, conditions, drafts and history address exactly one layer",
  mistake: "A write finds its document with the read that falls back to the base.",
  needs: ["tenants", "write"],
  cases: {
    async "delete-overlay"(t) {
      const source = await open(t, base(SHARED), overlay(OWN), {
        ...base(OWN),
        tenant: OTHER_TENANT,
      });
      await source.delete(at("a", tenant));
      await expectView(t, source, [SHARED], "Deleting an overlay uncovers the base", { tenant });
      await expectView(t, source, [OWN], "Another tenant's overlay stays", {
        tenant: OTHER_TENANT,
      });
    },
    async "delete-without-overlay"(t) {
      const source = await open(t, base(SHARED));
      for (const key of [at("a", tenant), { scope: SCOPE, kind: KIND, name: "a", tenant }]) {
        await expectRefused(
          t,
          source,
          () => source.delete(key),
          "not_found",
          "A tenant cannot delete the base",
        );
      }
    },
    async "delete-base"(t) {
      const source = await open(t, base(SHARED, [file("a.txt")]), overlay(OWN, [file("b.txt")]));
      await source.delete(at("a"));
      await expectView(t, source, [OWN], "Deleting the base spares the overlay", { tenant });
      if (t.capabilities.bundles)
        await expectEntries(t, source, at("a", tenant), [file("b.txt")], "And its entries");
      if (t.capabilities.versions)
        t.equal((await history(source, at("a", tenant))).length, 1, "And its history");
      await expectRefused(
        t,
        source,
        () => source.delete(at("a")),
        "not_found",
        "The base has nothing left to delete",
      );
    },
    conditions: {
      needs: ["conditional"],
      async check(t) {
        const source = await open(t, overlay(note("b")));
        const ifMatch = await source.save(SCOPE, SHARED);
        await expectRefused(
          t,
          source,
          () => source.save(SCOPE, OWN, { tenant, ifMatch }),
          "stale_write",
          "The base's etag does not fit an overlay",
        );
        const own = await t.resolves(
          () => source.save(SCOPE, OWN, { tenant, ifAbsent: true }),
          "ifAbsent succeeds over a base document",
        );
        await t.resolves(
          () => source.save(SCOPE, note("b"), { ifAbsent: true }),
          "And under an overlay",
        );
        await expectRefused(
          t,
          source,
          () => source.save(SCOPE, OWN, { tenant, ifAbsent: true }),
          "already_exists",
          "But not over the overlay",
        );
        await t.resolves(
          () => source.save(SCOPE, note("a"), { tenant, ifMatch: own }),
          "The overlay's etag fits it",
        );
        await t.resolves(
          () => source.delete(at("a"), { ifMatch }),
          "The base's etag still fits the base",
        );
      },
    },
    entries: {
      needs: ["bundles"],
      async check(t) {
        const source = await open(t, base(SHARED, [file("a.txt")]));
        const key = at("a", tenant);
        await expectRefused(
          t,
          source,
          () => source.writeEntry(key, file("b.txt")),
          "not_found",
          "A tenant cannot add to the base's entries",
        );
        await expectRefused(
          t,
          source,
          () => source.deleteEntry(key, "a.txt"),
          "not_found",
          "Nor delete one",
        );
        await source.save(SCOPE, OWN, { tenant });
        await source.writeEntry(key, file("a.txt", "own"));
        await source.deleteEntry(key, "a.txt");
        await expectEntries(
          t,
          source,
          at("a"),
          [file("a.txt")],
          "Changing its own leaves the base's alone",
        );
      },
    },
    drafts: {
      needs: ["drafts"],
      async check(t) {
        const source = await open(t);
        await source.saveDraft(SCOPE, SHARED);
        t.equal(
          await source.listDrafts(SCOPE, { tenant }),
          [],
          "A tenant does not list the base's draft",
        );
        for (const member of ["publish", "discardDraft"] as const) {
          await expectRefused(
            t,
            source,
            () => source[member](at("a", tenant)),
            "not_found",
            `Nor does ${member} find it`,
          );
        }
        await source.saveDraft(SCOPE, OWN, { tenant });
        await source.publish(at("a", tenant));
        t.equal(
          await source.listOverlay(SCOPE, tenant),
          [OWN],
          "A tenant's draft is published to its overlay",
        );
        t.equal(
          [await source.get(keyOf(SHARED)), await source.listDrafts(SCOPE)],
          [null, [SHARED]],
          "The base is as it was",
        );
      },
    },
    history: {
      needs: ["versions"],
      async check(t) {
        const source = await open(t);
        const shared = await source.save(SCOPE, SHARED);
        t.equal(
          await history(source, at("a", tenant)),
          [],
          "A tenant without an overlay has no history",
        );
        const own = await source.save(SCOPE, OWN, { tenant });
        t.equal(
          [await history(source, at("a")), await history(source, at("a", tenant))],
          [[shared], [own]],
          "Each layer has its own",
        );
        const id = (await source.listVersions(at("a", tenant)))[0]?.id ?? "";
        t.equal(
          await source.getVersion(at("a", tenant), id),
          OWN,
          "The tenant's version is the overlay's",
        );
        await t.rejects(
          () => source.getVersion(at("a", OTHER_TENANT), id),
          "not_found",
          "Another tenant cannot fetch it",
        );
        await source.delete(at("a", tenant));
        t.equal(
          await history(source, at("a")),
          [shared],
          "Deleting the overlay spares the base's history",
        );
      },
    },
  },
});
