import type { SourceDocument } from "@portproof/core";
import { rule } from "@portproof/kit";
import { range, soleWinner } from "@portproof/probes";
import { at, base, file, note, OTHER_API_VERSION, SCOPE } from "./documents.js";
import { type EitherCase, onEitherHandle } from "./handles.js";
import type { SourceCase, SourceCheck, SourceShape } from "./shape.js";
import { open, type Subject } from "./subject.js";

const LONG = "x".repeat(5_000);

function distinctEtags(docs: SourceDocument[]): SourceCase {
  return async (t) => {
    const source = await open(t);
    const seen: string[] = [];
    for (const doc of structuredClone(docs)) {
      const etag = await source.save(SCOPE, doc);
      t.ok(!seen.includes(etag), "Another document has another etag", {
        expected: "a new etag",
        actual: etag,
      });
      seen.push(etag);
    }
  };
}

export const etags = rule<SourceShape>({
  id: "SRC-17",
  title: "an etag is stable, is what `save` returned, and changes with any part of the document",
  mistake:
    "The etag comes from the time, the length or a part of the document, or is made anew by each read.",
  cases: {
    async stable(t) {
      const source = await open(t, base(note("a", { b: 1, a: 2 })));
      const etag = await source.etagAt("a");
      t.ok(typeof etag === "string" && etag !== "", "An etag is text", {
        expected: "a non-empty string",
        actual: etag,
      });
      t.equal(await source.etagAt("a"), etag, "A second read gives the same etag");
      t.equal(
        await (await source.another()).etagAt("a"),
        etag,
        "Another handle reads the same etag",
      );
    },
    "from-save": {
      needs: ["write"],
      async check(t) {
        const source = await open(t);
        for (const n of [1, 2]) {
          const etag = await source.save(SCOPE, note("a", { zz: n, a: 1e21 }));
          await source.save(SCOPE, note("b", { n }));
          t.equal(await source.etagAt("a"), etag, "get gives the etag that save returned");
        }
      },
    },
    "any-change": {
      needs: ["write"],
      check: distinctEtags([
        ...[1, 2, "2", [1, 2], [2, 1], { m: 1 }, { m: 2 }].map((n) => note("a", { n })),
        ...[`${LONG}a`, `${LONG}b`, null].map((n) => note("a", { n })),
        note("a"),
        ...["x", "y"].map((label) => note("a", {}, { metadata: { name: "a", labels: { label } } })),
        ...["x", "y"].map((status) => note("a", {}, { status })),
      ]),
    },
    "slight-changes": {
      needs: ["write"],
      since: 2,
      mistake: "The etag is a weak hash, or a hash of text that was tidied or sampled first.",
      check: distinctEtags(
        [
          // "Aa" and "BB" collide under the hash `31 * h + c`.
          ...[
            "Aa",
            "BB",
            "aa",
            "aa ",
            "\u00e9",
            "e\u0301",
            { a: 1, b: 2 },
            { a: 2, b: 1 },
            { c: 1, d: 2 },
          ],
          ...[["a,b"], ["a", "b"], [], {}, 0.1 + 0.2, 0.3],
          ...["a", "b"].map((middle) => LONG.repeat(14) + middle + LONG.repeat(14)),
        ].map((n) => note("a", { n })),
      ),
    },
    reopened: {
      needs: ["write", "reopen"],
      since: 2,
      mistake: "Etags are kept in a handle, or come from a counter that starts again with each.",
      async check(t) {
        let source = await open(t);
        const seen = new Set<string>();
        for (const n of range(3)) {
          const etag = await source.save(SCOPE, note("a", { n }));
          t.equal(seen.add(etag).size, n + 1, "A new handle's save gives a new etag");
          await source.close();
          source = await source.reopen();
          t.equal(await source.etagAt("a"), etag, "Another handle reads the same etag");
        }
      },
    },
  },
});

export const ifAbsent = rule<SourceShape>({
  id: "SRC-18",
  title: "`ifAbsent` creates, or rejects with `already_exists` and keeps the original",
  mistake: "The condition is ignored, or a conflict is swallowed by DO NOTHING.",
  needs: ["conditional"],
  cases: {
    async taken(t) {
      const source = await open(t, base(note("a", { n: 1 }), [file("a.txt")]));
      const options = {
        ifAbsent: true,
        ...(t.capabilities.bundles && { entries: [file("b.txt")] }),
      };
      for (const n of [2, 1]) {
        await source
          .refuses("already_exists", "a key that is taken")
          .save(SCOPE, note("a", { n }), options);
      }
    },
    free: {
      mistake: "The check finds a deleted document, or looks at only a part of the key.",
      async check(t) {
        const twin = note("b", {}, { apiVersion: OTHER_API_VERSION });
        const source = await open(t, base(note("a")), base(twin));
        await source.delete(at("a"));
        const docs = ["a", "b", "c"].map((name) => note(name, { n: 2 }));
        for (const doc of docs)
          await source.accepts("a free key").save(SCOPE, doc, { ifAbsent: true });
        await source.expectView([...docs, twin], "ifAbsent stores the document");
      },
    },
    "set-to-false": {
      mistake: "The option counts as soon as it is present.",
      async check(t) {
        const source = await open(t, base(note("a")));
        await source
          .accepts("`ifAbsent: false`")
          .save(SCOPE, note("a", { n: 2 }), { ifAbsent: false });
        t.equal(await source.specAt("a"), { n: 2 }, "The document is replaced");
      },
    },
  },
});

export const ifMatch = rule<SourceShape>({
  id: "SRC-19",
  title: "`ifMatch` goes through with the current etag, and is `stale_write` with any other",
  mistake: "The etag is compared only on save, or only when the document exists.",
  needs: ["conditional"],
  cases: {
    async current(t) {
      const source = await open(t);
      const first = await source.save(SCOPE, note("a", { n: 1 }));
      const second = await source
        .accepts("the current etag")
        .save(SCOPE, note("a", { n: 2 }), { ifMatch: first });
      t.equal(await source.specAt("a"), { n: 2 }, "The document is replaced");
      await source.accepts("the current etag").delete(at("a"), { ifMatch: second });
      t.equal(await source.get(at("a")), null, "The document is gone");
    },
    async stale(t) {
      const source = await open(t);
      const { bundles } = t.capabilities;
      const old = await source.save(
        SCOPE,
        note("a", { n: 1 }),
        bundles ? { entries: [file("a.txt")] } : {},
      );
      await source.save(SCOPE, note("a", { n: 2 }));
      const options = { ifMatch: old, ...(bundles && { entries: [] }) };
      for (const n of [3, 2]) {
        await source.refuses("stale_write", "an old etag").save(SCOPE, note("a", { n }), options);
      }
      await source.refuses("stale_write", "an old etag").delete(at("a"), { ifMatch: old });
    },
    async deleted(t) {
      const source = await open(t);
      const options = { ifMatch: await source.save(SCOPE, note("a", { n: 1 })) };
      await source.delete(at("a"));
      const refusing = source.refuses("stale_write", "the etag of a deleted document");
      await refusing.save(SCOPE, note("a", { n: 3 }), options);
      await refusing.delete(at("a"), options);
    },
    recreated: {
      mistake: "The etag is a counter that starts again when the document is created again.",
      async check(t) {
        const source = await open(t);
        const options = { ifMatch: await source.save(SCOPE, note("a", { n: 1 })) };
        await source.delete(at("a"));
        await source.save(SCOPE, note("a", { n: 2 }));
        await source
          .refuses("stale_write", "the etag of a deleted namesake")
          .save(SCOPE, note("a"), options);
      },
    },
    "empty-etag": {
      mistake: "An empty `ifMatch` is taken for no condition.",
      async check(t) {
        const source = await open(t, base(note("a")));
        const codes = ["stale_write", "invalid_input"];
        await source
          .refuses(codes, "an empty etag")
          .save(SCOPE, note("a", { n: 2 }), { ifMatch: "" });
        await source.refuses(codes, "an empty etag").delete(at("a"), { ifMatch: "" });
      },
    },
    "lookalike-etags": {
      since: 2,
      mistake: "The etag is parsed, matched as a pattern, or looked for among all the versions.",
      async check(t) {
        const source = await open(t);
        const etags: string[] = [];
        // Twelve, so that a counter's first value starts its last.
        for (const n of range(12)) etags.unshift(await source.save(SCOPE, note("a", { n })));
        const [current = "", first] = [etags[0], etags.at(-1)];
        const near = [`${current}x`, `0${current}`, current.slice(0, -1), "*", "%", "no-such-etag"];
        const refusing = source.refuses(["stale_write", "invalid_input"], "a wrong etag");
        for (const ifMatch of [first, ...near]) {
          await refusing.save(SCOPE, note("a"), { ifMatch });
          await refusing.delete(at("a"), { ifMatch });
        }
        const missing = source.refuses("stale_write", "an etag for a key that was never saved");
        await missing.save(SCOPE, note("b"), { ifMatch: current });
      },
    },
    "both-options": {
      mistake: "One of the two conditions wins in silence.",
      async check(t) {
        const source = await open(t);
        const options = { ifAbsent: true, ifMatch: await source.save(SCOPE, note("a")) };
        for (const name of ["a", "b"]) {
          await source
            .refuses("invalid_input", "ifAbsent with ifMatch")
            .save(SCOPE, note(name, { n: 2 }), options);
        }
      },
    },
  },
});

const RIVALS = 20;

/** `rival(n)` is the handle of the nth concurrent caller. */
type Race = (t: SourceCheck, source: Subject, rival: (n: number) => Subject) => Promise<void>;

function racing(race: Race): EitherCase {
  return async (t, other) => {
    const first = await open(t);
    const second = await other(first);
    await race(t, first, (n) => (n % 2 ? second : first));
  };
}

function raceToSave(code: string, optionsFor: (source: Subject) => Promise<object>): EitherCase {
  return racing(async (t, source, rival) => {
    const options = await optionsFor(source);
    const save = (n: number): Promise<string> =>
      rival(n).save(SCOPE, note("a", { n }), { ...options });
    const n = await soleWinner(t, save, code, RIVALS);
    await source.settle();
    t.equal(await source.specAt("a"), { n }, "The winner's content is stored");
  });
}

const deleteOrSave: Race = async (t, source, rival) => {
  // Twice, since whichever starts first may be the one that checks too early.
  for (const deleter of [0, 1]) {
    const options = { ifMatch: await source.save(SCOPE, note("a", { deleter })) };
    const write = (n: number): Promise<unknown> =>
      n % 2 === deleter
        ? rival(n).delete(at("a"), options)
        : rival(n).save(SCOPE, note("a", { n }), options);
    const n = await soleWinner(t, write, "stale_write", RIVALS);
    await source.settle();
    const due = n % 2 === deleter ? undefined : { n };
    t.equal(await source.specAt("a"), due, "The winner's write stands");
  }
};

const increments: Race = async (t, source, rival) => {
  await source.save(SCOPE, note("a", { n: 0 }));
  const increment = async (own: Subject): Promise<void> => {
    // Each refusal means that another caller got through, so there cannot be this many.
    for (const _ of range(10 * RIVALS)) {
      await own.settle();
      const { doc, etag } = (await own.get(at("a"))) ?? t.fail("The counter is there");
      const next = note("a", { n: Number(doc.spec.n) + 1 });
      const saved = await t.attempt(() => own.save(SCOPE, next, { ifMatch: etag }));
      if (saved.ok) return;
      t.equal(saved.code, "stale_write", "A lost race is stale_write");
    }
  };
  const loops = range(RIVALS).map(rival).map(increment);
  await Promise.allSettled(loops);
  await Promise.all(loops);
  await source.settle();
  t.equal(await source.specAt("a"), { n: RIVALS }, "No increment is lost");
};

export const atomicConditions = rule<SourceShape>({
  id: "SRC-20",
  title: "of concurrent conditional writes exactly one wins, across handles too",
  mistake: "The condition is checked, and the write follows after an `await`. Do both in one step.",
  needs: ["conditional"],
  tags: ["race"],
  cases: onEitherHandle(
    {
      "if-absent": raceToSave("already_exists", async () => ({ ifAbsent: true })),
      "if-match": raceToSave("stale_write", async (source) => ({
        ifMatch: await source.save(SCOPE, note("a")),
      })),
      "delete-or-save": racing(deleteOrSave),
      increments: { tags: ["large"], check: racing(increments) },
    },
    1,
  ),
});
