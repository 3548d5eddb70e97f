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
import { BEYOND_DOCUMENTS } from "./members.js";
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
      await source.expectView([OWN, note("b"), note("c")], "Each key appears once, whole", {
        tenant,
      });
    },
    async "overlay-older-than-base"(t) {
      const source = await open(t, overlay(OWN), base(SHARED));
      await source.expectView([OWN], "The overlay wins, whichever was saved last", { tenant });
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
        await source.expectView([OWN, ...namesakes, note("b")], "Only the same key is hidden", {
          tenant,
        });
        t.equal(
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
        await source.expectView([OWN, note("b")], "The base shows through", { tenant });
        await source.save(SCOPE, note("b", { n: 2 }));
        await source.expectView([OWN, note("b", { n: 2 })], "A tenant sees a change to the base", {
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
      await source.expectView([OWN, secret], "The tenant sees its overlay", { tenant });
      for (const other of [undefined, OTHER_TENANT, "acme2", "acm", "ac_e", "%"]) {
        await source.expectView([SHARED], "Nobody else sees a tenant's overlay", {
          tenant: other,
          gone: [secret],
        });
        t.equal(
          await source.listScopes(other ? { tenant: other } : {}),
          [SCOPE],
          "Nobody else sees a tenant's scopes",
        );
      }
    },
    "entries-drafts-and-history": {
      needs: [BEYOND_DOCUMENTS],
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
            await source.expectEntries(key, [file("a.txt")], "Others see the base's entries");
            await source
              .refuses("not_found", "another tenant's entry")
              .readEntry(key, "secret.txt");
          }
          if (drafts)
            t.equal(
              await source.listDrafts(SCOPE, other ? { tenant: other } : {}),
              [],
              "Others see no draft of a tenant's",
            );
          if (versions) {
            const foreign = (await source.history(key)).filter((etag) => etag !== shared);
            t.equal(foreign, [], "Others see no version of a tenant's");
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
        await source.expectView([SHARED], "The base is untouched");
        for (const name of names)
          t.equal(await source.specAt("a", name), { name }, "Each tenant has its own overlay");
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
        "An overlay lists whole and in key order",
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
      await source.expectView([SHARED], "Deleting an overlay uncovers the base", { tenant });
      await source.expectView([OWN], "Another tenant's overlay stays", {
        tenant: OTHER_TENANT,
      });
    },
    async "delete-without-overlay"(t) {
      const source = await open(t, base(SHARED));
      for (const key of [at("a", tenant), { scope: SCOPE, kind: KIND, name: "a", tenant }]) {
        await source.refuses("not_found", "a tenant without an overlay").delete(key);
      }
    },
    async "delete-base"(t) {
      const source = await open(t, base(SHARED, [file("a.txt")]), overlay(OWN, [file("b.txt")]));
      await source.delete(at("a"));
      await source.expectView([OWN], "Deleting the base spares the overlay", { tenant });
      if (t.capabilities.bundles)
        await source.expectEntries(at("a", tenant), [file("b.txt")], "The overlay's entries stay");
      if (t.capabilities.versions)
        t.equal((await source.history(at("a", tenant))).length, 1, "The overlay's history stays");
      await source.refuses("not_found", "a key that only an overlay has").delete(at("a"));
    },
    conditions: {
      needs: ["conditional"],
      async check(t) {
        const source = await open(t, overlay(note("b")));
        const ifMatch = await source.save(SCOPE, SHARED);
        await source
          .refuses("stale_write", "the base's etag for an overlay")
          .save(SCOPE, OWN, { tenant, ifMatch });
        const own = await source
          .accepts("ifAbsent over a base document")
          .save(SCOPE, OWN, { tenant, ifAbsent: true });
        await source
          .accepts("ifAbsent under an overlay")
          .save(SCOPE, note("b"), { ifAbsent: true });
        await source
          .refuses("already_exists", "ifAbsent over an overlay")
          .save(SCOPE, OWN, { tenant, ifAbsent: true });
        await source.accepts("the overlay's etag").save(SCOPE, note("a"), { tenant, ifMatch: own });
        await source.accepts("the base's etag").delete(at("a"), { ifMatch });
      },
    },
    entries: {
      needs: ["bundles"],
      async check(t) {
        const source = await open(t, base(SHARED, [file("a.txt")]));
        const key = at("a", tenant);
        await source
          .refuses("not_found", "a tenant without an overlay")
          .writeEntry(key, file("b.txt"));
        await source.refuses("not_found", "a tenant without an overlay").deleteEntry(key, "a.txt");
        await source.save(SCOPE, OWN, { tenant });
        await source.writeEntry(key, file("a.txt", "own"));
        await source.deleteEntry(key, "a.txt");
        await source.expectEntries(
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
          await source.refuses("not_found", "a draft of another layer")[member](at("a", tenant));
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
          await source.history(at("a", tenant)),
          [],
          "A tenant without an overlay has no history",
        );
        const own = await source.save(SCOPE, OWN, { tenant });
        t.equal(
          [await source.history(at("a")), await source.history(at("a", tenant))],
          [[shared], [own]],
          "Each layer has its own",
        );
        const id = (await source.listVersions(at("a", tenant)))[0]?.id ?? "";
        t.equal(
          await source.getVersion(at("a", tenant), id),
          OWN,
          "The tenant's version is the overlay's",
        );
        await source
          .refuses("not_found", "another tenant's version")
          .getVersion(at("a", OTHER_TENANT), id);
        await source.delete(at("a", tenant));
        t.equal(
          await source.history(at("a")),
          [shared],
          "Deleting the overlay spares the base's history",
        );
      },
    },
  },
});
