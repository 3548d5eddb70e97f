import type { Shape } from "@portproof/kit";
import { mapValues, range } from "../collections.js";
import { Ledger } from "../ledger.js";
import { RACERS, type Race, ROUNDS, together } from "../races.js";
import type { AnyRow, Table } from "../table.js";
import type { Cases } from "./case.js";

export function racesOf<S extends Shape>(table: Table<S>): Record<string, Race<S>> {
  // Writes that overlap may land in any order.
  const reads = mapValues(table.reads, (read) =>
    read.order === "written" ? { ...read, order: undefined } : read,
  );
  const racing =
    (about: string, rowsOf: (ledger: Ledger<S>) => AnyRow[]): Race<S> =>
    async (t, handle) => {
      const ledger = new Ledger(t, { ...table, reads }, handle(0));
      ledger.about = about;
      for (const _ of ROUNDS) {
        const rows = rowsOf(ledger);
        await together((n) => ledger.write(rows[n] as AnyRow, false, handle(n)));
        await t.settle(handle(1));
        await ledger.verify(rows, "after a race");
      }
    };
  return {
    "concurrent-neighbours": racing(`${RACERS} rows written at once`, (ledger) => {
      const like = ledger.row();
      return range(RACERS).map(() => ledger.neighbour(like));
    }),
    "concurrent-strangers": racing(
      `${RACERS} rows with no key in common, written at once`,
      (ledger) => range(RACERS).map(() => ledger.row()),
    ),
    ...(table.replay && {
      "concurrent-equal-writes": racing(`one row written ${RACERS} times at once`, (ledger) =>
        Array(RACERS).fill(ledger.row()),
      ),
    }),
  };
}

export function raceCases<S extends Shape>(table: Table<S>): Cases<S> {
  return mapValues(racesOf(table), (race) => ({
    async check(t) {
      const { handle } = await Ledger.open(t, table);
      await race(t, () => handle);
    },
  }));
}
