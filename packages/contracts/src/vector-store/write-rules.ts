import type { VectorRoute } from "@portproof/core";
import { rule } from "@portproof/kit";
import { range } from "@portproof/probes";
import {
  anyFilter,
  anyIds,
  fieldsFor,
  KEYS,
  offers,
  ownIds,
  replaces,
  servedSplit,
  stores,
} from "./filters.js";
import { added, type Lab, type Play, scenario } from "./lab.js";
import { ODD_IDS, ODD_NUMBERS, ODD_TEXTS } from "./odd-values.js";
import type { Row, VectorCase, VectorField, VectorNeed, VectorStoreShape } from "./shape.js";
import { idsOf, type Subject } from "./subject.js";

const FOUND = "Every acknowledged row is found";

/** Ids given in one way, to the call that takes vectors and to the one that takes texts. */
function givingIds(
  route: VectorRoute,
  mistake: string,
  ...more: VectorNeed[]
): Record<string, VectorCase> {
  const play =
    (byText: boolean): Play =>
    async (lab) => {
      const subject = await (await lab.open()).via(route);
      if (byText) await subject.byText();
      for (const size of [3, 3, 1]) await subject.write(lab.rows(size));
      await subject.expectHolds(FOUND);
    };
  const needs = [offers(route), ...(route === "no-ids" ? [] : [ownIds]), ...more];
  return {
    [route]: added(needs, mistake, play(false)),
    [`${route}-by-text`]: added([...needs, "embeds"], mistake, play(true)),
  };
}

async function raceOfBatches(lab: Lab, handles: Subject[]): Promise<void> {
  const subject = handles[0] as Subject;
  const kept = await race(
    lab,
    handles,
    range(12).map(() => lab.rows(4)),
  );
  const ids = new Set(idsOf(subject.rows));
  const found = idsOf(await subject.ask(subject.everything()));
  const held = found.filter((id) => ids.delete(id)).length / kept.flat().length;
  lab.demand(held, FOUND, { expected: `also ${[...ids].join(", ")}`, actual: found });
}

export const acknowledged = rule<VectorStoreShape>({
  id: "VEC-01",
  title: "every acknowledged row can be found, under its own id",
  mistake: "`upsert` resolves before the write is done, or swallows its failure.",
  cases: {
    "one-row": scenario(async (lab) => (await lab.open(lab.rows(1))).expectContents(FOUND)),
    "later-batches": {
      mistake:
        "A later batch overwrites an earlier one, or misses an index built at the first query.",
      check: scenario(async (lab) => {
        const subject = await lab.open();
        for (const size of [3, 1, 12]) {
          await subject.write(lab.rows(size));
          await subject.expectContents(FOUND);
        }
      }),
    },
    "own-vector": {
      mistake: "Ids and vectors are paired wrongly, after one of the two lists was sorted.",
      check: scenario(async (lab) => {
        const subject = await lab.open(lab.shuffled(lab.rows(12)));
        for (const { vector } of subject.rows) {
          await subject.expectNearest({ vector, k: 1 }, "A row's own vector finds its id");
        }
      }),
    },
    "equal-rows": {
      mistake: "Rows are keyed or de-duplicated by their content, and not by their id.",
      check: scenario(async (lab) => {
        const row = lab.row();
        const subject = await lab.open([row, { ...row, id: lab.id() }]);
        await subject.write([{ ...row, id: lab.id() }]);
        await subject.expectContents("Rows that differ only in id are all kept");
      }),
    },
    "odd-ids": {
      needs: [anyIds],
      mistake: "An id is trimmed, folded, cut, parsed as a number, or used as an object's key.",
      check: scenario(async (lab) => {
        const subject = await lab.open(lab.rows(1));
        for (const id of ODD_IDS) await subject.tryWrite([{ ...lab.row(), id }]);
        await subject.expectContents("An id is refused, or comes back as it was written");
      }),
    },
    "1025-rows": {
      tags: ["large"],
      mistake: "The batch is split to suit the backend, and a part is lost or gets the wrong ids.",
      check: scenario(async (lab) => {
        const subject = await lab.open(lab.rows(1025));
        await subject.expectContents(FOUND);
        for (const at of [100, 256, 500, 512, 1000, 1024]) {
          const { vector } = subject.rows[at] as Row;
          await subject.expectNearest({ vector, k: 1 }, "A row's own vector finds its id");
        }
      }),
    },
    "concurrent-batches": {
      tags: ["race"],
      mistake:
        "Each write reads the whole store and writes it back, or takes its ids from a count.",
      check: scenario(async (lab) => raceOfBatches(lab, [await lab.open()])),
    },
    "two-handles": {
      ...added(["reopen"], "Each handle writes back its own copy of the store.", async (lab) => {
        const subject = await lab.open();
        await raceOfBatches(lab, [subject, await subject.reopened()]);
      }),
      tags: ["race"],
    },
    ...givingIds("id-on-document", "`Document.id` is ignored. Or tell the bridge, with `idsIn`."),
    ...givingIds(
      "id-in-options",
      "The `ids` option is ignored. Or tell the bridge, with `idsIn`.",
      {
        // LangChain's `index()` is what depends on the option, and it needs a store that deletes.
        name: "delete",
        met: (can) => can.delete || !can.routes.includes("id-on-document"),
      },
    ),
    ...givingIds("no-ids", "A row with no id gets its place in the batch, or one id for all."),
  },
});

/** Sends the batches at once, spread over the handles. A store may turn all but one away. */
async function race(lab: Lab, handles: Subject[], batches: Row[][]): Promise<Row[][]> {
  const answers = await Promise.all(
    batches.map((rows, at) =>
      lab.t.attempt(() => (handles[at % handles.length] as Subject).send(rows)),
    ),
  );
  for (const handle of handles) await handle.settle();
  const kept = answers.flatMap((answer, at) =>
    answer.ok ? [(handles[0] as Subject).accept(batches[at] as Row[], answer.value)] : [],
  );
  lab.t.ok(kept.length > 0, "Some of the concurrent writes succeed", {
    expected: "at least one",
    actual: answers,
  });
  return kept;
}

const OWN = "A hit carries its own row's metadata";

export const ownMetadata = rule<VectorStoreShape>({
  id: "VEC-08",
  title: "a hit carries its own row's metadata, as last written",
  mistake: "Metadata is fetched apart and paired by position, or its values are turned into text.",
  needs: ["metadata"],
  cases: {
    "own-row": scenario(async (lab) => {
      const subject = await lab.open(lab.shuffled(lab.rows(20)));
      await subject.expectMetadata(subject.everything(), OWN);
      await subject.expectMetadata({ vector: lab.vector(), k: 3 }, OWN);
    }),
    filtered: {
      needs: [anyFilter],
      check: scenario(async (lab) => {
        const { filter, inside, outside } = servedSplit(lab.capabilities);
        const subject = await lab.open(
          lab.shuffled([...lab.rows(8, outside), ...lab.rows(8, inside)]),
        );
        await subject.expectMetadata(subject.everything(filter), OWN);
      }),
    },
    "odd-text": {
      needs: [stores("string")],
      mistake: "Text is parsed, cut, trimmed or dropped for being empty.",
      check: scenario(async (lab) => {
        const subject = await lab.open(lab.rows(1));
        for (const text of [...ODD_TEXTS, "", "long ".repeat(2000)]) {
          await subject.tryWrite(lab.rows(1, { [KEYS.string[0]]: text }));
        }
        await subject.expectMetadata(subject.everything(), "Text is refused or comes back whole");
      }),
    },
    "odd-numbers": {
      needs: [stores("number")],
      mistake: "Numbers are kept as integers or as float32.",
      check: scenario(async (lab) => {
        const subject = await lab.open(lab.rows(1));
        for (const value of ODD_NUMBERS)
          await subject.tryWrite(lab.rows(1, { [KEYS.number[0]]: value }));
        await subject.expectMetadata(
          subject.everything(),
          "A number is refused or comes back whole",
        );
      }),
    },
    "differing-keys": {
      mistake: "The keys of a batch are taken from its first row, or carried from row to row.",
      check: scenario(async (lab) => {
        const subject = await lab.open();
        const [lean, full, leanToo] = lab.rows(3) as [Row, Row, Row];
        const { name } = subject.fields[1] as VectorField;
        for (const row of [lean, leanToo]) delete row.metadata[name];
        if (!(await subject.tryWrite([lean, full, leanToo]))) await subject.write(lab.rows(1));
        await subject.expectMetadata(subject.everything(), OWN);
      }),
    },
    rewritten: {
      needs: [replaces],
      mistake: "A second upsert keeps the old metadata, or merges the new into it.",
      check: scenario(async (lab) => {
        const { inside, outside } = servedSplit(lab.capabilities);
        const subject = await lab.open(lab.rows(3, outside));
        await subject.expectMetadata(subject.everything(), OWN);
        const [same, moved, lean] = subject.rows as [Row, Row, Row];
        await subject.write([
          { ...same, metadata: { ...same.metadata, ...inside } },
          { ...lab.row(lab.vector(), inside), id: moved.id },
        ]);
        const dropped = fieldsFor(lab.capabilities).find(({ name }) => !(name in inside))?.name;
        const rest = Object.entries(lean.metadata).filter(([key]) => key !== dropped);
        await subject.tryWrite([{ ...lean, metadata: Object.fromEntries(rest) }]);
        await subject.expectMetadata(subject.everything(), "A hit carries what was last written");
      }),
    },
  },
});

const DECLARED = "A repeated id is handled as declared";

async function expectRepeatHandled(lab: Lab, subject: Subject): Promise<void> {
  await subject.expectContents(DECLARED);
  if (lab.capabilities.repeatedId === "append") return;
  for (const angle of [0, 80]) {
    await subject.expectNearest({ vector: lab.atAngle(angle), k: 10 }, DECLARED);
  }
}

async function raceOnOneId(lab: Lab, handles: Subject[]): Promise<void> {
  const { t, capabilities } = lab;
  const subject = handles[0] as Subject;
  for (const _ of range(3)) {
    const id = lab.id();
    const kept = await race(
      lab,
      handles,
      range(6).map(() => [{ ...lab.row(), id }]),
    );
    if (capabilities.repeatedId === "refuse")
      t.equal(kept.length, 1, "One write of an id is accepted");
    await subject.expectContents(DECLARED);
  }
}

export const repeatedId = rule<VectorStoreShape>({
  id: "VEC-09",
  title: "a repeated id is replaced, refused or appended, as declared",
  mistake: "Upsert is a plain insert, or does nothing on a conflict. Or declare `repeatedId`.",
  needs: [ownIds],
  cases: {
    "later-call": scenario(async (lab) => {
      const subject = await lab.open(lab.rowsAt([5, 30, 50]));
      await expectRepeatHandled(lab, subject);
      const again = [{ ...lab.row(lab.atAngle(75)), id: (subject.rows[0] as Row).id }];
      if (lab.capabilities.repeatedId === "refuse") {
        await lab.t.rejects(() => subject.send(again), [], "A repeated id is refused");
        await subject.settle();
      } else await subject.write([...again, ...lab.rowsAt([60])]);
      await expectRepeatHandled(lab, subject);
    }),
    "filters-follow": {
      needs: [replaces, anyFilter],
      mistake: "The index that filters use keeps the old row's values.",
      check: scenario(async (lab) => {
        const { filter, rows } = lab.split(2, 2);
        const subject = await lab.open(rows);
        await subject.expectMatches(filter, "The filter finds its rows");
        const [leaving, , joining] = subject.rows as [Row, Row, Row];
        await subject.write([
          { ...leaving, metadata: joining.metadata },
          { ...joining, metadata: leaving.metadata },
        ]);
        await subject.expectMatches(filter, "A filter sees the values last written");
      }),
    },
    "one-batch": {
      mistake: "Ids are checked against the store, and not against the rest of the batch.",
      check: scenario(async (lab) => {
        const { repeatedId, strict } = lab.capabilities;
        const subject = await lab.open(lab.rowsAt([30, 50]));
        const [first, second] = lab.rowsAt([5, 75]) as [Row, Row];
        const batch = [first, { ...second, id: first.id }];
        if (repeatedId === "refuse") {
          await lab.t.rejects(() => subject.send(batch), [], "A repeated id is refused");
          await subject.settle();
          // The first of the two was no repeat, so it may have been stored.
          const hits = await subject.ask(subject.everything());
          // An approximate store may miss it once.
          for (const angle of lab.capabilities.recall === "exact" ? [] : [0, 5, 30, 80]) {
            hits.push(...(await subject.ask({ vector: lab.atAngle(angle), k: 10 })));
          }
          if (hits.some(({ id }) => id === first.id)) subject.accept([first], undefined);
        } else if (strict || repeatedId === "append") await subject.write(batch);
        else await subject.tryWrite(batch);
        await expectRepeatHandled(lab, subject);
      }),
    },
    concurrent: {
      tags: ["race"],
      mistake:
        "The id is looked up and then inserted, with nothing unique to stop a second writer.",
      check: scenario(async (lab) => raceOnOneId(lab, [await lab.open(lab.rows(1))])),
    },
    "two-handles": {
      needs: ["reopen"],
      tags: ["race"],
      mistake: "The lock that keeps ids unique lives in one handle's memory.",
      check: scenario(async (lab) => {
        const subject = await lab.open(lab.rows(1));
        await raceOnOneId(lab, [subject, await subject.reopened()]);
      }),
    },
  },
});
