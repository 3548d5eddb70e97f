import { rule } from "@portproof/kit";
import { range } from "@portproof/probes";
import { deleting, SHORT, trying } from "./filter-sets.js";
import {
  anyFilter,
  anyIds,
  compare,
  offers,
  ownIds,
  replaces,
  servedSplit,
  serves,
  splitFor,
  stores,
} from "./filters.js";
import { added, generated, scenario } from "./lab.js";
import { ODD_IDS } from "./odd-values.js";
import type { Filter, Row, VectorStoreShape } from "./shape.js";
import { idsOf, type Subject } from "./subject.js";
import { EMPTY_FILTERS, unservedCases } from "./unserved-rule.js";

const EXACTLY = "The delete removes those rows and no others";

async function expectRemoved(
  subject: Subject,
  which: string[] | Filter,
  mayRefuse = false,
): Promise<void> {
  await subject.expectContents(EXACTLY, await subject.remove(which, mayRefuse));
}

export const byId = rule<VectorStoreShape>({
  id: "VEC-10",
  title: "`delete` removes exactly the rows named, and what remains is served as before",
  mistake: "Only some of the ids are deleted, or the delete matches more than the id.",
  needs: ["delete"],
  cases: {
    "named-rows": scenario(async (lab) => {
      const subject = await lab.open(lab.rows(14));
      await expectRemoved(subject, idsOf(subject.rows.slice(0, 1)));
      await expectRemoved(subject, idsOf(subject.rows.slice(3, 7)));
      await expectRemoved(subject, idsOf(subject.rows));
    }),
    "empty-list": {
      mistake: "An empty list is read as no condition, and the delete empties the store.",
      check: scenario(async (lab) => expectRemoved(await lab.open(lab.rows(3)), [], true)),
    },
    "unknown-id": {
      mistake: "The place of an unknown id is -1, which removes the last row or ends the loop.",
      check: scenario(async (lab) => {
        const subject = await lab.open(lab.rows(5));
        // The one id that is surely unknown and well formed, whatever the store's ids look like.
        const unknown = idsOf(await subject.remove(idsOf(subject.rows.slice(1, 2))));
        await expectRemoved(subject, unknown, true);
        await expectRemoved(subject, [...unknown, ...idsOf(subject.rows.slice(0, 1))], true);
      }),
    },
    "odd-ids": {
      needs: [anyIds],
      mistake: "Ids are pasted into a statement, joined by commas, or used as patterns.",
      check: scenario(async (lab) => {
        const subject = await lab.open(lab.rows(1));
        const ids = ODD_IDS.filter((id) => id !== "__proto__");
        for (const id of ids) await subject.tryWrite([{ ...lab.row(), id }]);
        for (const id of ["a_c", "a%", "doc", "7", "a,b", "it's", "back\\slash", "cafe"]) {
          if (idsOf(subject.rows).includes(id)) await subject.remove([id]);
        }
        await subject.expectContents(EXACTLY);
      }),
    },
    "nearest-deleted": {
      mistake: "Deleted rows stay in the index and use up places in the top k.",
      check: scenario(async (lab) => {
        const subject = await lab.open(lab.rowsAt(range(40).map((at) => 2 * at)));
        await subject.remove(idsOf(subject.rows.slice(0, 34)));
        for (const k of [1, 5]) {
          await subject.expectNearest(
            { vector: lab.atAngle(0), k },
            "The nearest that remain are found",
          );
        }
      }),
    },
    "filters-follow": {
      needs: [anyFilter],
      mistake: "The row is deleted, and the index that filters use still lists it.",
      check: scenario(async (lab) => {
        const { filter, inside, outside } = servedSplit(lab.capabilities);
        const subject = await lab.open([...lab.rows(4, inside), ...lab.rows(4, outside)]);
        await subject.expectMatches(filter, "The filter finds its rows");
        await subject.remove(idsOf(subject.rows.slice(1, 3)));
        await subject.write(lab.rows(2, outside));
        await subject.expectMatches(filter, "A filter finds the rows that remain");
      }),
    },
    "written-again": {
      needs: [ownIds],
      mistake: "A tombstone outlives the delete, and hides the id when it is written again.",
      check: scenario(async (lab) => {
        const subject = await lab.open(lab.rowsAt([5, 30, 50]));
        const [gone] = (await subject.remove(idsOf(subject.rows.slice(0, 1)))) as [Row];
        await subject.write([{ ...gone, vector: lab.atAngle(75) }]);
        await subject.expectNearest(
          { vector: lab.atAngle(0), k: 5 },
          "A deleted id can be used again",
        );
      }),
    },
    "one-by-one": added([offers("one-by-one")], undefined, async (lab) => {
      const subject = await (await lab.open(lab.rows(12))).via("one-by-one");
      await expectRemoved(subject, idsOf(subject.rows.slice(0, 2)));
    }),
    "no-condition": added(
      [offers("no-condition")],
      "A delete that names no id, or whose filter is `{}`, becomes one with no WHERE. Refuse it.",
      async (lab) => {
        const subject = await (await lab.open(lab.rows(3))).via("no-condition");
        await subject.expectContents("The rows are there before the delete");
        await subject.change(true, "delete", []);
        await subject.expectContents("A delete with neither ids nor a filter removes nothing");
        await subject.change(true, "deleteWhere", { op: "and", filters: [] });
        await subject.expectContents("A delete whose filter is {} removes nothing");
      },
    ),
    "by-source": added(
      [offers("shared-source"), stores("string")],
      "The argument is a source document's id, and is taken for a node's.",
      async (lab) => {
        const subject = await (await lab.open([], [{ name: "source", type: "string" }])).via(
          "shared-source",
        );
        const [first, second] = [lab.id(), lab.id()];
        const gone = await subject.write(lab.rows(3, { source: first }));
        await subject.write(lab.rows(2, { source: second }));
        await subject.expectContents("The rows are there before the delete");
        await subject.change(false, "delete", [first]);
        await subject.expectContents(
          "Deleting a document removes all its chunks, and no others",
          subject.forget(gone),
        );
      },
    ),
    "1025-ids": {
      tags: ["large"],
      mistake: "The list is cut to what the backend takes in one request.",
      check: scenario(async (lab) => {
        const subject = await lab.open(lab.rows(1030));
        await expectRemoved(subject, idsOf(subject.rows.slice(5)));
      }),
    },
    generated: {
      mistake: "A delete moves rows about, and a map from id to place is left as it was.",
      ...generated(async (lab) => {
        const subject = await lab.open(lab.rows(12));
        const canReplace = replaces.met(lab.capabilities);
        for (const _ of range(8)) {
          await subject.remove(idsOf(lab.shuffled(subject.rows).slice(0, 2)));
          const rewritten = canReplace ? [{ ...lab.row(), id: lab.pick(subject.rows).id }] : [];
          await subject.write([...lab.rows(2), ...rewritten]);
          await subject.expectNearest(
            { vector: lab.vector(), k: 20 },
            "What remains is served as before",
          );
        }
      }),
    },
  },
});

export const byFilter = rule<VectorStoreShape>({
  id: "VEC-11",
  title:
    "`deleteWhere` removes exactly the rows that match; an unserved filter never empties the store",
  mistake: "Deletes translate filters in another way than queries do.",
  needs: ["deleteWhere"],
  cases: {
    "each-operator": {
      needs: [anyFilter],
      check: scenario(async (lab) => {
        for (const op of lab.capabilities.filters) {
          const { filter, inside, outside } = splitFor(op, lab.capabilities);
          const subject = await lab.open([...lab.rows(3, inside), ...lab.rows(2, outside)]);
          await expectRemoved(subject, filter);
          await expectRemoved(subject, filter, true);
        }
      }),
    },
    "1025-rows": {
      needs: [anyFilter],
      tags: ["large"],
      mistake: "The rows are listed under a default limit, and only those are deleted.",
      check: scenario(async (lab) => {
        const { filter, rows } = lab.split(1025, 5);
        await expectRemoved(await lab.open(rows), filter);
      }),
    },
    generated: {
      needs: [anyFilter],
      ...generated(async (lab) => {
        const subject = await lab.open();
        for (const at of range(9)) {
          await subject.write(lab.rows(10));
          await expectRemoved(subject, lab.filter(at % 3));
        }
      }),
    },
    "empty-filter": {
      mistake: "A filter with no conditions becomes a delete with no WHERE.",
      check: scenario(async (lab) => {
        const subject = await lab.open(lab.rows(3));
        await subject.expectContents("The rows are there before the delete");
        for (const filter of EMPTY_FILTERS) {
          await subject.change(true, "deleteWhere", filter);
          await subject.expectContents("An empty filter removes nothing");
        }
      }),
    },
    "written-again": added(
      [anyFilter, ownIds],
      "A tombstone, or a note of what was last written, outlives the delete.",
      async (lab) => {
        const { filter, rows } = lab.split(2, 2);
        const subject = await lab.open(rows);
        await subject.write(await subject.remove(filter));
        await subject.expectMatches(filter, "A deleted row can be written again as it was");
      },
    ),
    "short-spellings": trying(Object.values(SHORT), deleting),
    "empty-in": {
      needs: [serves("in")],
      mistake: "An empty list becomes no condition.",
      check: scenario(async (lab) => {
        const subject = await lab.open(lab.rows(3));
        await expectRemoved(subject, compare("in", subject.fields[0]?.name as string), true);
      }),
    },
    ...unservedCases((subject, filter) => expectRemoved(subject, filter, true)),
  },
});
