import { rule, show } from "@portproof/kit";
import { MANY } from "@portproof/probes";
import { type Act, copiesOf, EACH_OPERATOR, SHORT, trying } from "./filter-sets.js";
import {
  anyFilter,
  anyIds,
  has,
  ownIds,
  replaces,
  scored,
  servedSplit,
  stores,
} from "./filters.js";
import { expectDurable, twins } from "./handle-rules.js";
import { added, type Lab, large } from "./lab.js";
import { ODD_IDS, ODD_TEXTS } from "./odd-values.js";
import { expectSameScore, scoreIn } from "./ranking-rules.js";
import type { Filter, Metadata, Row, VectorCase, VectorStoreShape } from "./shape.js";
import type { Subject } from "./subject.js";
import { EMPTY_FILTERS, unservedTrials } from "./unserved-rule.js";

const NAMED = "An update changes what it names, and nothing else";
const APART = "The other store is left alone";

/** `metadata` names every key unless the store declares what happens to the others. */
async function update(
  lab: Lab,
  subject: Subject,
  at: number,
  change: Partial<Omit<Row, "id">>,
): Promise<void> {
  const row = subject.rows[at] as Row;
  await subject.expectHolds("The rows are there before the update");
  await subject.change(false, "update", row.id, change);
  const kept = lab.capabilities.update === "replace" && change.metadata ? {} : row.metadata;
  subject.rows[at] = { ...row, ...change, metadata: { ...kept, ...change.metadata } };
  await subject.expectHolds(NAMED);
}

function threeRows(lab: Lab, metadata?: Metadata): Promise<Subject> {
  const text = (row: Row): Row =>
    lab.capabilities.text ? { ...row, text: `Text of ${row.id}` } : row;
  return lab.open(lab.rowsAt([10, 30, 50], metadata).map(text));
}

export const updateById = rule<VectorStoreShape>({
  id: "VEC-19",
  title: "`update` changes what it names, the rest stays, and an unknown id creates nothing",
  mistake:
    "What the change leaves out is overwritten with nothing, or the change is in the wrong shape.",
  needs: [has("update")],
  cases: {
    vector: added([], undefined, async (lab) =>
      update(lab, await threeRows(lab), 0, { vector: lab.atAngle(70) }),
    ),
    metadata: added([], undefined, async (lab) => {
      const { filter, inside, outside } = servedSplit(lab.capabilities);
      const subject = await threeRows(lab, outside);
      await update(lab, subject, 1, { metadata: { ...lab.metadata(), ...inside } });
      await update(lab, subject, 0, {
        vector: lab.atAngle(70),
        metadata: { ...lab.metadata(), ...inside },
      });
      if (anyFilter.met(lab.capabilities))
        await subject.expectMatches(filter, "A filter sees the update");
    }),
    "other-keys": added(
      ["metadata", { name: "update: replace or merge", met: ({ update }) => update !== true }],
      "The keys that an update leaves out are kept or dropped, against what `update` declares.",
      async (lab) =>
        update(lab, await threeRows(lab), 1, { metadata: servedSplit(lab.capabilities).inside }),
    ),
    score: added(
      [scored],
      "The vector is replaced, and the length cached for the old one is kept.",
      async (lab) => {
        const subject = await lab.open([lab.row(lab.atAngle(40)), lab.row(lab.atAngle(20, 5))]);
        const [row, twin] = subject.rows as [Row, Row];
        await update(lab, subject, 0, { vector: twin.vector });
        const hits = await subject.ask({ vector: lab.atAngle(0), k: 5 });
        expectSameScore(
          lab,
          "An updated row scores as a new one does",
          scoreIn(hits, twin),
          scoreIn(hits, row),
        );
      },
    ),
    "odd-values": added(
      [anyIds, stores("string")],
      "An update pastes its id or its values into the statement.",
      async (lab) => {
        const subject = await lab.open(lab.rows(1));
        for (const id of ODD_IDS)
          if (id !== "__proto__") await subject.tryWrite([{ ...lab.row(), id }]);
        for (const [at, row] of subject.rows.entries()) {
          const metadata = { ...row.metadata, tenant: ODD_TEXTS[at] ?? "" };
          if (await subject.change(true, "update", row.id, { metadata })) row.metadata = metadata;
        }
        await subject.expectHolds("An update is refused, or changes that row alone as it says");
      },
    ),
    "unknown-id": added([ownIds], "An update is an upsert.", async (lab) => {
      const subject = await threeRows(lab);
      await subject.change(true, "update", lab.id(), {
        vector: lab.atAngle(0),
        metadata: lab.metadata(),
      });
      await subject.expectHolds("An update of an unknown id changes nothing");
    }),
    "other-store": added([], "The namespace is left out of the update.", async (lab) => {
      const [first, second] = await twins(lab);
      await update(lab, first, 0, { vector: lab.atAngle(5), metadata: lab.metadata() });
      await second.settle();
      await second.expectHolds(APART);
    }),
    "second-handle": added(
      ["reopen"],
      "The change is made in memory, and not saved.",
      async (lab) => {
        const subject = await threeRows(lab);
        await update(lab, subject, 0, { vector: lab.atAngle(70), metadata: lab.metadata() });
        await expectDurable(lab, subject);
      },
    ),
  },
});

const labelled = (lab: Lab): unknown => lab.labelled();

/** Gives the matching rows a new label, and looks for those that still have the old one. */
async function relabel(
  lab: Lab,
  subject: Subject,
  filter: Filter,
  mayRefuse: boolean,
  due = subject.matching(filter),
): Promise<boolean> {
  const { filter: unchanged, outside } = lab.labelled();
  const fresh = copiesOf(
    lab,
    due.filter((row) => subject.match(unchanged, row) === "yes").slice(0, 20),
  );
  await subject.expectContents("The rows are there before the update");
  const done = await subject.change(mayRefuse, "updateWhere", filter, { metadata: outside });
  for (const row of done ? due : []) row.metadata = { ...row.metadata, ...outside };
  const promise = `An update by ${show(filter)} changes the rows that match, and no others`;
  await subject.expectMatches(unchanged, promise);
  await subject.expectContents("An update keeps every row");
  // For the next filter.
  if (done && fresh.length > 0) await subject.write(fresh);
  return done;
}

const relabelling: Act = (subject, filter, mayRefuse, lab) =>
  relabel(lab, subject, filter, mayRefuse);

/** The new rows are copies of the old, and so match too. */
async function replace(
  lab: Lab,
  subject: Subject,
  filter: Filter,
  mayRefuse: boolean,
  due = subject.matching(filter),
): Promise<boolean> {
  const rows = [...copiesOf(lab, due.slice(0, 20)), ...lab.rows(1)];
  await subject.expectContents("The rows are there before the replacement");
  lab.spend(rows.length);
  const call = (): Promise<unknown> => subject.call("replaceWhere", filter, rows);
  const answer = mayRefuse
    ? await lab.t.attempt(call)
    : { ok: true, value: await subject.must("replaceWhere", filter, rows) };
  await subject.settle();
  const gone = subject.forget(answer.ok ? due : []);
  if (answer.ok) subject.accept(rows, answer.value);
  await subject.expectContents(
    `The rows that match ${show(filter)} go, and the new ones stay`,
    gone,
  );
  return answer.ok;
}

/** What updates and replacements by filter are both tried with. */
function byFilter(
  change: typeof replace,
  prepare?: (lab: Lab) => unknown,
): Record<string, VectorCase> {
  const act: Act = (subject, filter, mayRefuse, lab) => change(lab, subject, filter, mayRefuse);
  return {
    "each-operator": large(trying([EACH_OPERATOR], act, prepare)),
    "1025-rows": large(
      added(
        [],
        "The rows are listed under a default limit, and only those are changed.",
        async (lab) => {
          prepare?.(lab);
          const { filter, rows } = lab.split(MANY, 5);
          await change(lab, await lab.open(rows), filter, false);
        },
      ),
    ),
    "empty-filter": added(
      [],
      "A filter with no conditions becomes a statement with no WHERE.",
      async (lab) => {
        prepare?.(lab);
        const subject = await lab.open(lab.rows(3));
        for (const filter of EMPTY_FILTERS) await change(lab, subject, filter, true, []);
      },
    ),
    "unserved-filters": added(
      [],
      "What the translation does not understand is left out.",
      async (lab) => {
        prepare?.(lab);
        for (const trials of unservedTrials(lab)) {
          const subject = await lab.open();
          for (const { filter, rows } of trials) {
            await subject.write(rows);
            await change(lab, subject, filter, true);
          }
        }
      },
    ),
    "other-store": added(
      [],
      "The filter or the namespace is left out of the statement.",
      async (lab) => {
        prepare?.(lab);
        const { filter, inside } = servedSplit(lab.capabilities);
        const [first, second] = await twins(lab, inside);
        await change(lab, first, filter, false);
        await second.settle();
        await second.expectHolds(APART);
      },
    ),
  };
}

export const updateByFilter = rule<VectorStoreShape>({
  id: "VEC-20",
  title:
    "`updateWhere` changes exactly the rows that match; an empty or unserved filter never changes all",
  mistake: "Updates translate filters in another way than queries do.",
  needs: ["updateWhere", anyFilter],
  cases: {
    "new-values": added([], "The vector is lost, or other values are written.", async (lab) => {
      const { filter, rows } = lab.split(2, 2);
      const subject = await lab.open(rows);
      await subject.expectContents("The rows are there before the update");
      const metadata = { ...lab.metadata(), ...servedSplit(lab.capabilities).outside };
      await subject.change(false, "updateWhere", filter, { metadata });
      for (const row of subject.matching(filter)) row.metadata = metadata;
      await subject.expectHolds(NAMED);
      await subject.expectMatches(filter, "A filter sees the update");
    }),
    ...byFilter(relabel, labelled),
    "short-spellings": trying(Object.values(SHORT).slice(1, 4), relabelling, labelled),
  },
});

export const replaceByFilter = rule<VectorStoreShape>({
  id: "VEC-21",
  title: "`replaceWhere` removes the rows that match and keeps the new ones, or does neither",
  mistake: "The filter is ignored, or the delete runs after the write and takes the new rows too.",
  needs: ["replaceWhere", anyFilter],
  cases: {
    ...byFilter(replace),
    "same-ids": added([replaces], undefined, async (lab) => {
      const { filter, rows } = lab.split(3, 2);
      const subject = await lab.open(rows);
      const again = rows.slice(0, 2).map((row) => ({ ...row, vector: lab.vector() }));
      lab.spend(again.length);
      await subject.change(false, "replaceWhere", filter, again);
      subject.forget(subject.matching(filter));
      subject.accept(again, undefined);
      await subject.expectHolds("A row that is replaced under its own id stays");
    }),
    "refused-rows": added(
      [],
      "The old rows are deleted before the new ones are checked.",
      async (lab) => {
        const { filter, rows } = lab.split(2, 2);
        const subject = await lab.open(rows);
        lab.spend(1);
        if (await subject.change(true, "replaceWhere", filter, [lab.row(lab.vector().slice(1))])) {
          lab.t.unsupported("a store that refuses a vector of the wrong width");
        }
        await subject.expectHolds("If the new rows are refused, the old ones remain");
      },
    ),
  },
});
