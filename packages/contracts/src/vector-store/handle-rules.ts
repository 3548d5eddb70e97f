import { rule } from "@portproof/kit";
import { range } from "@portproof/probes";
import { anyFilter, replaces, servedSplit, splitFor } from "./filters.js";
import { type Lab, scenario } from "./lab.js";
import type { Metadata, Row, VectorStoreShape } from "./shape.js";
import type { Subject } from "./subject.js";

const APART = "Each store holds its own rows alone";

/** Two stores with the same ids, ranked in opposite orders. */
export async function twins(lab: Lab, metadata?: Metadata): Promise<[Subject, Subject]> {
  const rows = lab.rowsAt([10, 30, 50], metadata);
  const mirrored = lab
    .rowsAt([60, 40, 20], metadata)
    .map((row, at) => ({ ...row, id: (rows[at] as Row).id }));
  return [await lab.open(rows), await lab.open(mirrored)];
}

export const isolation = rule<VectorStoreShape>({
  id: "VEC-13",
  title: "two stores share nothing, also under equal ids",
  mistake: "The namespace is left out of a key, a query or a delete.",
  cases: {
    "own-rows": scenario(async (lab) => {
      const first = await lab.open(lab.rowsAt([10, 30, 50]));
      await first.expectHolds("The rows are there");
      const second = await lab.open(lab.rowsAt([20, 40]));
      for (const subject of [first, second]) await subject.expectHolds(APART);
    }),
    "equal-ids": {
      mistake: "Ids are unique over the whole table, and not within a namespace.",
      check: scenario(async (lab) => {
        for (const subject of await twins(lab)) await subject.expectHolds(APART);
      }),
    },
    "crowded-neighbour": {
      mistake: "The namespace is checked after the top k of the whole index.",
      check: scenario(async (lab) => {
        await lab.open(lab.rowsAt(range(60).map((at) => at / 2)));
        const quiet = await lab.open(lab.rowsAt([70, 80]));
        await quiet.expectNearest(
          { vector: lab.atAngle(0), k: 1 },
          "Another store's rows take no place",
        );
      }),
    },
    filtered: {
      needs: [anyFilter],
      mistake: "The caller's filter replaces the namespace's, or an OR escapes it.",
      check: scenario(async (lab) => {
        const [mine, other] = [await lab.open(), await lab.open()];
        for (const op of lab.capabilities.filters) {
          const { filter, inside } = splitFor(op, lab.capabilities);
          await other.write(lab.rows(2, inside));
          await mine.write(lab.rows(1, inside));
          await mine.expectMatches(filter, APART);
        }
      }),
    },
    delete: {
      needs: ["delete"],
      check: scenario(async (lab) => {
        const [first, second] = await twins(lab);
        await first.remove(first.rows.map(({ id }) => id));
        await second.settle();
        await second.expectHolds("A delete leaves the other store alone");
      }),
    },
    "delete-where": {
      needs: ["deleteWhere", anyFilter],
      check: scenario(async (lab) => {
        const { filters } = lab.capabilities;
        const { filter, inside } = filters.includes("or")
          ? splitFor("or", lab.capabilities)
          : servedSplit(lab.capabilities);
        const [first, second] = await twins(lab, inside);
        await first.remove(filter);
        await second.settle();
        await second.expectHolds("A delete leaves the other store alone");
      }),
    },
  },
});

const HOLDS = "A second handle sees what was acknowledged";

/** Looks through a new handle while the first is still open, and again after both are closed. */
export async function expectDurable(lab: Lab, subject: Subject): Promise<void> {
  const second = await subject.reopened();
  await second.expectHolds(HOLDS);
  await lab.t.dispose(second.store);
  await lab.t.dispose(subject.store);
  await (await subject.reopened()).expectHolds(HOLDS);
}

export const secondHandle = rule<VectorStoreShape>({
  id: "VEC-14",
  title: "acknowledged writes and deletes hold on a second handle",
  mistake: "The change is made in memory, and saved late or never.",
  needs: ["reopen"],
  cases: {
    writes: scenario(async (lab) => {
      const subject = await lab.open(lab.rowsAt([50, 10]));
      await subject.write([lab.row(lab.atAngle(30, 4))]);
      await expectDurable(lab, subject);
    }),
    "writes-after-reopening": {
      mistake: "A new handle starts its ids or its file afresh, and writes over what was there.",
      check: scenario(async (lab) => {
        const first = await lab.open(lab.rowsAt([50, 10]));
        await lab.t.dispose(first.store);
        const second = await first.reopened();
        await second.write(lab.rowsAt([30]));
        await expectDurable(lab, second);
      }),
    },
    filters: {
      needs: [anyFilter],
      mistake: "The index that filters use is not rebuilt when the store is opened.",
      check: scenario(async (lab) => {
        const { filter, rows } = lab.split(3, 3);
        const first = await lab.open(rows);
        await lab.t.dispose(first.store);
        await (await first.reopened()).expectMatches(filter, HOLDS);
      }),
    },
    rewrites: {
      needs: [replaces],
      check: scenario(async (lab) => {
        const subject = await lab.open(lab.rowsAt([10, 30, 50]));
        await subject.write([{ ...lab.row(lab.atAngle(70)), id: (subject.rows[0] as Row).id }]);
        await expectDurable(lab, subject);
      }),
    },
    deletes: {
      needs: ["delete"],
      check: scenario(async (lab) => {
        const subject = await lab.open(lab.rowsAt([10, 30, 50]));
        await subject.remove([(subject.rows[0] as Row).id]);
        await expectDurable(lab, subject);
      }),
    },
    "deletes-where": {
      needs: ["deleteWhere", anyFilter],
      check: scenario(async (lab) => {
        const { filter, inside, outside } = servedSplit(lab.capabilities);
        const subject = await lab.open([...lab.rowsAt([10], inside), ...lab.rowsAt([30], outside)]);
        await subject.remove(filter);
        await expectDurable(lab, subject);
      }),
    },
    "both-open": {
      mistake: "A handle reads the data once, and later serves and saves that copy.",
      check: scenario(async (lab) => {
        const first = await lab.open(lab.rowsAt([50]));
        const second = await first.reopened();
        await second.expectHolds(HOLDS);
        for (const [writer, reader, angle] of [
          [first, second, 10],
          [second, first, 30],
        ] as const) {
          await writer.write(lab.rowsAt([angle]));
          reader.rows = [...writer.rows];
          await reader.settle();
          await reader.expectHolds(HOLDS);
        }
      }),
    },
  },
});
