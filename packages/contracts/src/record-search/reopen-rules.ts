import { type Attempt, rule } from "@portproof/kit";
import { SuiteEmbedder } from "./embedder.js";
import { DURABLE, type RecordSearchShape, type SearchCheck } from "./shape.js";
import { expectForgotten } from "./versions.js";
import { hitFor, label, type Play, scenario } from "./world.js";

export const durable = rule<RecordSearchShape>({
  id: "SRCH-33",
  title: "every acknowledged index and delete holds after `reopen`",
  mistake: "A write or a delete stays in memory, or one plane is not saved or rebuilt.",
  needs: DURABLE,
  cases: {
    "writes-and-deletes": scenario(async (w, t) => {
      const [old, doomed] = [w.record("changed", { title: "Old" }), w.record("doomed")];
      const changed = w.record("changed", { title: "New" });
      const overlay = w.record("overlay", { tenant: "acme" });
      await w.establish(old, doomed, overlay);
      await w.index(changed);
      await w.delete(doomed);
      await t.dispose(w.provider);
      w.provider = await t.resolves(() => t.reopen(w.provider), "The data can be opened again");
      await w.settle();
      for (const record of [changed, overlay]) {
        const hits = await w.expectFound(record, "A write holds");
        w.expectMatch(hits, record, record.text, "Its words still match");
        w.expectNearest(hits, record, "A vector holds after reopening");
      }
      await w.expectHidden(doomed, "A delete holds");
      await w.expectHidden(overlay, "An overlay stays private", { tenant: undefined });
      await expectForgotten(w, changed, old.text);
      await w.delete(overlay);
      await w.expectHidden(overlay, "The new handle can delete what the old one wrote");
      await w.expectFound(changed, "The new handle's writes keep the old records");
    }),
    "layers-and-rewrites": {
      since: 2,
      mistake: "What shadows what is not rebuilt, or a log is replayed out of its order.",
      check: scenario(async (w, t) => {
        const base = w.record("page", { title: "Base" });
        const overlay = w.record("page", { tenant: "acme", title: "Own" });
        const [revived, doomed] = [w.record("revived"), w.record("doomed")];
        await w.index(base, overlay, revived, doomed);
        await w.delete(revived);
        await w.index(revived);
        // The last call before the stop, which no later write saves along with its own.
        await w.delete(doomed);
        await t.dispose(w.provider);
        w.provider = await t.reopen(w.provider);
        await w.settle();
        await w.expectHidden(base, "An overlay shadows its base after reopening", {
          tenant: "acme",
        });
        await w.expectHidden(doomed, "A delete holds after reopening");
        for (const record of [base, overlay, revived])
          await w.expectFound(record, "A write holds after reopening");
      }),
    },
  },
});

/** Whether the call went through. If it did not, it must have been refused for the right reason. */
async function served(t: SearchCheck, result: Attempt<unknown>): Promise<boolean> {
  if (result.ok) return true;
  const codes = ["embedding_space_mismatch", "unsupported_dims"];
  await t.rejects(
    () => Promise.reject(result.error),
    codes,
    "Another model is served or refused by name",
  );
  return false;
}

function reopenedWith(other: (first: SuiteEmbedder) => SuiteEmbedder): Play {
  return scenario(async (w, t) => {
    const records = w.records("page", 2);
    const first = w.provider;
    await w.index(...records);
    await t.dispose(first);
    const embedder = other(w.embedder);
    const opened = await t.attempt(() => t.reopen(first, { embedder }));
    if (!(await served(t, opened)) || !opened.ok) return;
    w.provider = opened.value;
    for (const record of records) {
      // One word only, so that embedding the query is not taken for embedding the record.
      const found = await t.attempt(() => w.search(record.text.split(" ")[0] ?? ""));
      if (!(await served(t, found)) || !found.ok) continue;
      const stale = records.filter(
        (one) => hitFor(found.value, one) && !embedder.hasEmbedded(one.text),
      );
      t.equal(stale.map(label), [], "No record is returned on the old model's vector");
    }
    if (await served(t, await t.attempt(() => w.index(...records)))) {
      const skipped = records.filter(({ text }) => !embedder.hasEmbedded(text));
      t.equal(skipped.map(label), [], "Unchanged text is embedded afresh by the new model");
      for (const record of records) await w.expectFound(record, "It is then found");
    }
    // The next round, if there is one, starts again in the first space.
    await t.dispose(w.provider);
    if (w.recall.needsMoreProbes) w.provider = await t.create({ embedder: w.embedder });
  });
}

export const modelChange = rule<RecordSearchShape>({
  id: "SRCH-34",
  title: "vectors of another embedding model are refused or left out, never compared",
  mistake: "The model id and the width are not stored with the vectors, or not checked on opening.",
  needs: [...DURABLE, "embedder"],
  cases: {
    "other-model": reopenedWith(({ dims }) => new SuiteEmbedder(dims, "portproof-suite-b")),
    "other-width": reopenedWith(({ dims }) => new SuiteEmbedder(dims === 384 ? 768 : 384)),
  },
});
