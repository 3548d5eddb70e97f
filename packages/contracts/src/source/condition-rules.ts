import type { SaveDocumentOptions } from "@portproof/core";
import { type CaseDefinition, rule } from "@portproof/kit";
import { range } from "../shared/range.js";
import { at, base, file, note, OTHER_API_VERSION, SCOPE } from "./documents.js";
import { expectRefused, expectView, soleWinner, specAt } from "./probes.js";
import type { SourceCheck, SourceShape } from "./shape.js";
import { open, reopen, type Subject } from "./subject.js";

const etagAt = async (source: Subject, name: string): Promise<string | undefined> =>
  (await source.get(at(name)))?.etag;

export const etags = rule<SourceShape>({
  id: "SRC-17",
  title: "an etag is stable, is what `save` returned, and changes with any part of the document",
  mistake:
    "The etag comes from the time, the length or a part of the document, or is made anew by each read.",
  cases: {
    async stable(t) {
      const source = await open(t, base(note("a", { b: 1, a: 2 })));
      const etag = await etagAt(source, "a");
      t.ok(typeof etag === "string" && etag !== "", "An etag is text", {
        expected: "a non-empty string",
        actual: etag,
      });
      t.equal(await etagAt(source, "a"), etag, "A second read gives the same etag");
      if (t.fixture.reopen)
        t.equal(await etagAt(await reopen(t, source), "a"), etag, "So does another handle");
    },
    "from-save": {
      needs: ["write"],
      async check(t) {
        const source = await open(t);
        for (const n of [1, 2]) {
          const etag = await source.save(SCOPE, note("a", { zz: n, a: 1e21 }));
          await source.save(SCOPE, note("b", { n }));
          t.equal(await etagAt(source, "a"), etag, "get gives the etag that save returned");
        }
      },
    },
    "any-change": {
      needs: ["write"],
      async check(t) {
        const source = await open(t);
        const long = "x".repeat(5_000);
        const specs = [
          { n: 1 },
          { n: 2 },
          { n: "2" },
          { n: [1, 2] },
          { n: [2, 1] },
          { n: { m: 1 } },
          { n: { m: 2 } },
          { n: `${long}a` },
          { n: `${long}b` },
          { n: null },
          {},
        ];
        const docs = [
          ...specs.map((spec) => note("a", spec)),
          ...["x", "y"].map((label) =>
            note("a", {}, { metadata: { name: "a", labels: { label } } }),
          ),
          ...["x", "y"].map((status) => note("a", {}, { status })),
        ];
        const seen: string[] = [];
        for (const doc of docs) {
          const etag = await source.save(SCOPE, doc);
          t.ok(!seen.includes(etag), "Another document has another etag", {
            expected: "a new etag",
            actual: etag,
          });
          seen.push(etag);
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
        await expectRefused(
          t,
          source,
          () => source.save(SCOPE, note("a", { n }), options),
          "already_exists",
          "A key that is taken is refused",
        );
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
          await t.resolves(
            () => source.save(SCOPE, doc, { ifAbsent: true }),
            "A free key is created",
          );
        await expectView(t, source, [...docs, twin], "They are stored");
      },
    },
    "set-to-false": {
      mistake: "The option counts as soon as it is present.",
      async check(t) {
        const source = await open(t, base(note("a")));
        await t.resolves(
          () => source.save(SCOPE, note("a", { n: 2 }), { ifAbsent: false }),
          "`ifAbsent: false` is no condition",
        );
        t.equal(await specAt(source, "a"), { n: 2 }, "The document is replaced");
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
      const second = await t.resolves(
        () => source.save(SCOPE, note("a", { n: 2 }), { ifMatch: first }),
        "save goes through",
      );
      t.equal(await specAt(source, "a"), { n: 2 }, "The document is replaced");
      await t.resolves(() => source.delete(at("a"), { ifMatch: second }), "delete goes through");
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
        await expectRefused(
          t,
          source,
          () => source.save(SCOPE, note("a", { n }), options),
          "stale_write",
          "save refuses an old etag",
        );
      }
      await expectRefused(
        t,
        source,
        () => source.delete(at("a"), { ifMatch: old }),
        "stale_write",
        "So does delete",
      );
    },
    async deleted(t) {
      const source = await open(t);
      const options = { ifMatch: await source.save(SCOPE, note("a", { n: 1 })) };
      await source.delete(at("a"));
      const save = (): Promise<string> => source.save(SCOPE, note("a", { n: 3 }), options);
      await expectRefused(t, source, save, "stale_write", "A deleted document is not brought back");
      await expectRefused(
        t,
        source,
        () => source.delete(at("a"), options),
        "stale_write",
        "Deleting it again is stale too",
      );
    },
    recreated: {
      mistake: "The etag is a counter that starts again when the document is created again.",
      async check(t) {
        const source = await open(t);
        const options = { ifMatch: await source.save(SCOPE, note("a", { n: 1 })) };
        await source.delete(at("a"));
        await source.save(SCOPE, note("a", { n: 2 }));
        await expectRefused(
          t,
          source,
          () => source.save(SCOPE, note("a"), options),
          "stale_write",
          "An etag does not fit a later namesake",
        );
      },
    },
    "empty-etag": {
      mistake: "An empty `ifMatch` is taken for no condition.",
      async check(t) {
        const source = await open(t, base(note("a")));
        const codes = ["stale_write", "invalid_input"];
        await expectRefused(
          t,
          source,
          () => source.save(SCOPE, note("a", { n: 2 }), { ifMatch: "" }),
          codes,
          "save refuses it",
        );
        await expectRefused(
          t,
          source,
          () => source.delete(at("a"), { ifMatch: "" }),
          codes,
          "delete refuses it",
        );
      },
    },
    "both-options": {
      mistake: "One of the two conditions wins in silence.",
      async check(t) {
        const source = await open(t);
        const options = { ifAbsent: true, ifMatch: await source.save(SCOPE, note("a")) };
        for (const name of ["a", "b"]) {
          await expectRefused(
            t,
            source,
            () => source.save(SCOPE, note(name, { n: 2 }), options),
            "invalid_input",
            "Both together are refused",
          );
        }
      },
    },
  },
});

const RIVALS = 20;

/** `rivals` holds one handle per concurrent caller. */
type Race = (t: SourceCheck, source: Subject, rivals: Subject[]) => Promise<void>;

async function raceToSave(
  t: SourceCheck,
  source: Subject,
  rivals: Subject[],
  options: SaveDocumentOptions,
  code: string,
): Promise<void> {
  const attempts = await Promise.all(
    rivals.map((rival, n) => t.attempt(() => rival.save(SCOPE, note("a", { n }), { ...options }))),
  );
  const n = soleWinner(t, attempts, code);
  await t.settle(source.handle);
  t.equal(await specAt(source, "a"), { n }, "The winner's content is stored");
}

const RACES: Record<string, Race> = {
  "if-absent": (t, source, rivals) =>
    raceToSave(t, source, rivals, { ifAbsent: true }, "already_exists"),
  async "if-match"(t, source, rivals) {
    await raceToSave(
      t,
      source,
      rivals,
      { ifMatch: await source.save(SCOPE, note("a")) },
      "stale_write",
    );
  },
  async "delete-or-save"(t, source, rivals) {
    // Twice, since whichever starts first may be the one that checks too early.
    for (const deleter of [0, 1]) {
      const options = { ifMatch: await source.save(SCOPE, note("a", { deleter })) };
      const write = (rival: Subject, n: number): Promise<unknown> =>
        n % 2 === deleter
          ? rival.delete(at("a"), options)
          : rival.save(SCOPE, note("a", { n }), options);
      const n = soleWinner(
        t,
        await Promise.all(rivals.map((rival, n) => t.attempt(() => write(rival, n)))),
        "stale_write",
      );
      await t.settle(source.handle);
      t.equal(
        await specAt(source, "a"),
        n % 2 === deleter ? undefined : { n },
        "The winner's write stands",
      );
    }
  },
  async increments(t, source, rivals) {
    await source.save(SCOPE, note("a", { n: 0 }));
    const increment = async (rival: Subject): Promise<void> => {
      // Each refusal means that another caller got through, so there cannot be this many.
      for (const _ of range(10 * RIVALS)) {
        await t.settle(rival.handle);
        const { doc, etag } = (await rival.get(at("a"))) ?? t.fail("The counter is there");
        const saved = await t.attempt(() =>
          rival.save(SCOPE, note("a", { n: Number(doc.spec.n) + 1 }), { ifMatch: etag }),
        );
        if (saved.ok) return;
        t.equal(saved.code, "stale_write", "A lost race is stale_write");
      }
    };
    const loops = rivals.map(increment);
    await Promise.allSettled(loops);
    await Promise.all(loops);
    await t.settle(source.handle);
    t.equal(await specAt(source, "a"), { n: RIVALS }, "No increment is lost");
  },
};

function racing(
  name: string,
  race: Race,
  twoHandles: boolean,
): [string, CaseDefinition<SourceShape>] {
  const check = async (t: SourceCheck): Promise<void> => {
    const first = await open(t);
    const second = twoHandles ? await reopen(t, first) : first;
    await race(
      t,
      first,
      range(RIVALS).map((n) => (n % 2 ? second : first)),
    );
  };
  const tags = name === "increments" ? (["large"] as const) : [];
  if (!twoHandles) return [name, { tags, check }];
  const mistake = "The lock lives in one handle's memory. The store itself must decide.";
  return [`${name}-two-handles`, { tags, check, mistake, needs: ["reopen"] }];
}

export const atomicConditions = rule<SourceShape>({
  id: "SRC-20",
  title: "of concurrent conditional writes exactly one wins, across handles too",
  mistake: "The condition is checked, and the write follows after an `await`. Do both in one step.",
  needs: ["conditional"],
  tags: ["race"],
  cases: Object.fromEntries(
    Object.entries(RACES).flatMap(([name, race]) => [
      racing(name, race, false),
      racing(name, race, true),
    ]),
  ),
});
