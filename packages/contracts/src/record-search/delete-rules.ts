import type { SearchRecord } from "@portproof/core";
import { rule } from "@portproof/kit";
import type { RecordSearchShape } from "./shape.js";
import { scenario } from "./world.js";

const ACME = { tenant: "acme" };

export const deletes = rule<RecordSearchShape>({
  id: "SRCH-19",
  title: "a deleted record is gone from every plane, and can be indexed again",
  mistake: "The delete reaches one of the indexes only, or a cached result outlives it.",
  cases: {
    gone: scenario(async (w) => {
      const doomed = [
        w.record("base"),
        w.record("overlay", ACME),
        w.record("far", { scope: `${w.scope}-annex` }),
      ];
      await w.establish(w.record("bystander"), ...doomed);
      await w.delete(...doomed);
      for (const record of doomed) await w.expectHidden(record, "A deleted record is not returned");
    }),
    "takes-no-place": {
      mistake:
        "Deleted rows stay in an index and are filtered out after the cut, or a long list is cut short.",
      check: scenario(async (w) => {
        const text = w.words();
        const doomed = w.records("doomed", 130, () => ({ text }));
        const kept = w.records("kept", w.probes, () => ({ text: `${text} ${w.words(1)}` }));
        await w.index(...doomed, ...kept);
        await w.delete(...doomed);
        const hits = await w.search(text, { k: kept.length });
        w.expectOnly(hits, kept, "None of 130 deleted records is returned");
        w.expectCount(hits, kept.length, "Deleted records take no place among the k");
      }),
    },
    "indexed-again": {
      mistake:
        "The text's hash or a tombstone outlives the delete, so the same text is taken as unchanged.",
      check: scenario(async (w, t) => {
        const record = w.record("page");
        await w.index(record);
        await w.delete(record);
        await t.resolves(() => w.index(record), "A deleted key can be used again");
        const hits = await w.expectFound(record, "Indexing the same text brings the record back");
        w.expectMatch(hits, record, record.text, "Its words match again");
      }),
    },
    "row-id-reused": {
      mistake: "A plane keeps the deleted row's entry, and the next record inherits its row id.",
      check: scenario(async (w) => {
        const doomed = w.record("doomed");
        const holder = w.record("holder", { text: `${doomed.text} ${w.words(1)}` });
        await w.index(holder, doomed);
        await w.delete(doomed);
        await w.index(w.record("heir"));
        w.expectFirst(await w.searchFor(doomed), holder, "A deleted record's words lift no other");
      }),
    },
  },
});

export const oneKey = rule<RecordSearchShape>({
  id: "SRCH-20",
  title: "a delete takes the keys it names, and no other",
  mistake: "The delete's condition lacks one of the four key fields.",
  cases: {
    "base-only": scenario(async (w) => {
      const base = w.record("page", { title: "Base" });
      const others = {
        scope: w.record("page", { scope: `${w.scope}-annex` }),
        kind: w.record("page", { kind: "recipe" }),
        name: w.record("page-2"),
        tenant: w.record("page", { ...ACME, title: "Overlay" }),
      };
      await w.index(base, ...Object.values(others));
      await w.delete({ ...base, tenant: "" });
      await w.expectHidden(base, 'A ref with the tenant "" deletes the base record');
      await w.index(base);
      await w.delete(base);
      for (const [field, record] of Object.entries(others)) {
        await w.expectFound(record, `A record with another ${field} is kept`);
      }
    }),
    "overlay-only": scenario(async (w) => {
      const base = w.record("page", { title: "Base" });
      const overlay = w.record("page", { ...ACME, title: "Acme" });
      const other = w.record("page", { tenant: "globex", title: "Globex" });
      await w.establish(base, overlay, other);
      await w.delete(overlay);
      await w.expectFound(base, "Deleting an overlay uncovers the base", ACME);
      await w.expectFound(other, "Another tenant keeps its overlay");
      await w.delete(overlay);
      await w.expectFound(base, "A tenant with no overlay cannot delete the base");
    }),
    "same-text": {
      since: 2,
      mistake: "Equal texts share a vector or an index entry, which goes with the first of them.",
      check: scenario(async (w) => {
        const text = w.words();
        const [deleted, kept, replaced] = w.records("twin", 3, () => ({ text })) as [
          SearchRecord,
          SearchRecord,
          SearchRecord,
        ];
        for (const record of [deleted, kept, replaced]) await w.index(record);
        await w.delete(deleted);
        await w.index(w.record(replaced.name));
        const hits = await w.expectFound(kept, "A record outlasts others with the same text");
        w.expectMatch(hits, kept, text, "Its words still match");
        w.expectNearest(hits, kept, "Its vector is still there");
      }),
    },
    "several-refs": {
      mistake: "The refs become kind IN (…) AND name IN (…), which also matches their mixtures.",
      check: scenario(async (w) => {
        const doomed = [w.record("a"), w.record("b", { kind: "recipe" })];
        const kept = [w.record("b"), w.record("a", { kind: "recipe" })];
        await w.index(...doomed, ...kept);
        await w.delete(...doomed);
        for (const record of kept) await w.expectFound(record, "A mixture of two refs is kept");
      }),
    },
    "nothing-to-delete": {
      mistake: "An empty list is read as no condition, or a missing record is an error.",
      check: scenario(async (w, t) => {
        const [record, doomed] = [w.record("page"), w.record("doomed")];
        await t.resolves(() => w.delete(record), "Deleting from an empty store is no error");
        await w.index(record, doomed);
        await t.resolves(() => w.delete(), "delete([]) is no error");
        const unknown = [
          { ...record, name: "unknown" },
          { ...record, scope: "unknown" },
        ];
        await t.resolves(
          () => w.delete(...unknown, doomed, doomed),
          "An unknown or repeated ref is no error",
        );
        await w.expectFound(record, "Nothing else is deleted");
        await w.expectHidden(doomed, "The refs after an unknown one are deleted");
      }),
    },
  },
});
