import { type Check, firstDifference, type Shape } from "@portproof/kit";
import { range } from "../collections.js";
import type { Ledger } from "../ledger.js";
import { type AnyRow, keysOf, type Read, selectorsOf, type Table } from "../table.js";
import { KEY_PAIRS } from "../values.js";
import { allowed, type Cases, kebab, ledgerCase } from "./case.js";

function pagingCases<S extends Shape>(
  table: Table<S>,
  name: string,
  read: Read<S, AnyRow>,
): Cases<S> {
  const by = selectorsOf(table, read);
  const { slots } = table;
  const sortable = Object.keys(slots).filter((one) => /time|number/.test(`${slots[one]?.kind}`));
  const write = async (ledger: Ledger<S>, rows: AnyRow[]): Promise<AnyRow[]> => {
    for (const row of rows) await ledger.write(row);
    await ledger.settle();
    return rows;
  };
  const expectPages = async (ledger: Ledger<S>, t: Check<S>, asked: AnyRow): Promise<void> => {
    for (const limit of [1, 2, 5]) {
      const promise = `${name} in pages of ${limit} gives each row once (${ledger.about})`;
      const rows = await t.resolves(() => ledger.walk(read, asked, limit), promise);
      ledger.compare(read, rows, ledger.due(read, asked), promise);
    }
  };
  /** Rows that are there from the first page to the last are seen once, whatever `disturb` does. */
  const disturbed =
    (what: string, disturb: (ledger: Ledger<S>, seen: AnyRow, like: AnyRow) => Promise<unknown>) =>
    async (ledger: Ledger<S>, t: Check<S>): Promise<void> => {
      const like = ledger.row();
      const rows = await write(
        ledger,
        range(9).map(() => ledger.row(like, by)),
      );
      const asked = rows[0] as AnyRow;
      const before = ledger.due(read, asked);
      const among = (all: AnyRow[]) => (row: AnyRow) =>
        all.some((one) => !firstDifference(one, row));
      let pages = 0;
      const promise = `${name} gives each lasting row once, with ${what} between two pages`;
      const between = async (seen: AnyRow[]): Promise<void> => {
        // First a row behind the cursor, and then the one that the cursor was made from.
        const target = [seen[0], seen.at(-1)][pages++];
        const row = target && rows.find((one) => among(ledger.shown(read, [one]))(target));
        if (row) await disturb(ledger, row, like);
        await ledger.settle();
      };
      const seen = await t.resolves(() => ledger.walk(read, asked, 2, between), promise);
      const lasting = before.filter(among(ledger.due(read, asked)));
      ledger.compare(read, seen.filter(among(lasting)), lasting, promise);
    };

  const cases: Cases<S> = {
    ties: ledgerCase(table, async (ledger, t) => {
      const like = ledger.row();
      ledger.about = "rows with equal times and numbers";
      const shared = [...by, ...sortable.filter((one) => !slots[one]?.key)];
      await write(
        ledger,
        range(7).map(() => ledger.row(like, shared)),
      );
      await expectPages(ledger, t, like);
    }),
    "near-ties": ledgerCase(
      table,
      async (ledger, t) => {
        const like = ledger.row();
        ledger.about = "rows a millisecond apart";
        const times = sortable.filter((one) => slots[one]?.kind === "time" && !slots[one].key);
        for (const step of [2, 0, 0, 3, 1, 1, 1, 4, 0]) {
          const time = `2024-03-01T09:00:00.00${step}Z`;
          t.clock.advance(step);
          await write(ledger, [
            ledger.row(like, by, Object.fromEntries(times.map((one) => [one, time]))),
          ]);
        }
        await expectPages(ledger, t, like);
      },
      {
        mistake: "The cursor's time is less exact than the rows', or its parts are compared apart.",
      },
    ),
    "other-rows": ledgerCase(
      table,
      async (ledger, t) => {
        const like = ledger.row();
        ledger.about = "among rows that it must leave out";
        const mixes = [by, ...by.map((one) => by.filter((other) => other !== one))];
        const rows = range(8).flatMap(() => mixes.map((shared) => ledger.row(like, shared)));
        await write(ledger, rows);
        await expectPages(ledger, t, rows[3 * mixes.length] as AnyRow);
      },
      {
        mistake: "A condition or an option is applied to the first page alone, or after the limit.",
      },
    ),
    "write-between-pages": ledgerCase(
      table,
      // Three, so that one sorts before the cursor whatever the order is.
      disturbed("a write", (ledger, _, like) =>
        write(
          ledger,
          range(3).map(() => ledger.row(like, by)),
        ),
      ),
      { mistake: "The cursor is an offset. Make it from the last row's place in the order." },
    ),
  };
  const listed = keysOf(table).find((key) => !by.includes(key) && slots[key]?.kind === "text");
  const slot = slots[listed ?? ""];
  if (listed && slot) {
    const check = async (ledger: Ledger<S>, t: Check<S>): Promise<void> => {
      const like = ledger.row();
      ledger.about = `odd values of ${listed}`;
      for (const value of new Set(Object.values(KEY_PAIRS).flat(2))) {
        if (!allowed(slot, value)) continue;
        const row = ledger.row(like, [...by, ...sortable], { [listed]: value });
        await ledger.write(row, slot.refusable?.(value, t.capabilities));
      }
      await ledger.settle();
      await expectPages(ledger, t, like);
    };
    cases["odd-cursors"] = ledgerCase(table, check, {
      mistake: "The cursor is split on a character of a key, or compares unlike the order.",
    });
  }
  const [remove, change] =
    Object.entries(table.changes ?? {}).find(
      ([, one]) =>
        !one.leaves && selectorsOf(table, one).some((slotName) => !by.includes(slotName)),
    ) ?? [];
  if (remove) {
    cases["removal-between-pages"] = ledgerCase(
      table,
      disturbed(remove, (ledger, seen) => ledger.change(remove, seen)),
      {
        needs: change?.needs,
        mistake: "The cursor is an offset, or names a row that has to exist.",
      },
    );
  }
  return cases;
}

/** For every read that has pages. */
export function listCases<S extends Shape>(table: Table<S>): Cases<S> {
  const cases: Cases<S> = {};
  for (const [name, read] of Object.entries(table.reads)) {
    for (const [probe, one] of Object.entries(read.page ? pagingCases(table, name, read) : {})) {
      const needs = [...(read.needs ?? []), ...(one.needs ?? [])];
      cases[`${kebab(name)}-${probe}`] = { ...one, needs };
    }
  }
  return cases;
}
