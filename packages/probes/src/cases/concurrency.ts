import { type Check, firstDifference, type Shape } from "@portproof/kit";
import { mapValues, range } from "../collections.js";
import { Ledger } from "../ledger.js";
import { RACERS, type Race, ROUNDS, together } from "../races.js";
import { type AnyRow, keepsFirst, keysOf, picksOne, type Table } from "../table.js";
import type { Cases } from "./case.js";
import { racedRemovalCases } from "./raced-removals.js";

type Round<S extends Shape> = (
  ledger: Ledger<S>,
  handle: (racer: number) => S["adapter"],
  t: Check<S>,
) => Promise<AnyRow[]>;

export function racesOf<S extends Shape>(table: Table<S>): Record<string, Race<S>> {
  const keys = keysOf(table);
  // Writes that overlap may land in any order.
  const reads = mapValues(table.reads, (read) =>
    read.order === "written" ? { ...read, order: undefined } : read,
  );
  const racing =
    (about: string, round: Round<S>): Race<S> =>
    async (t, handle) => {
      const ledger = new Ledger(t, { ...table, reads, isRepeat: undefined }, handle(0));
      ledger.about = about;
      for (const _ of ROUNDS) {
        const rows = await round(ledger, handle, t);
        await t.settle(handle(1));
        await ledger.settle();
        await Promise.all([...new Set(rows)].map((row) => ledger.verify([row], "after a race")));
      }
    };
  const writing = (
    about: string,
    nth: (ledger: Ledger<S>, like: AnyRow, n: number) => AnyRow,
  ): Race<S> =>
    racing(`${RACERS} writes at once, ${about}`, async (ledger, handle) => {
      const like = ledger.row();
      const rows = range(RACERS).map((n) => nth(ledger, like, n));
      await together((n) => ledger.write(rows[n] as AnyRow, false, handle(n)));
      return rows;
    });

  const races: Record<string, Race<S>> = {
    "concurrent-neighbours": writing("side by side", (ledger, like) => ledger.neighbour(like)),
    "concurrent-strangers": writing("each apart in one key", (ledger, like, n) =>
      ledger.apart(like, keys[n % keys.length]),
    ),
  };
  if (table.replay) races["concurrent-equal-writes"] = writing("all equal", (_, like) => like);
  const exact = Object.values(reads).find((read) => !read.needs && picksOne(table, read));
  if (exact && table.rewrite && table.rewrite !== "adds") {
    const about = `${RACERS} writes at once under the same keys, of which one stands whole`;
    races["concurrent-rewrites"] = racing(about, async (ledger, handle, t) => {
      const like = ledger.row();
      const rows = range(RACERS).map(() => ledger.row(like, keys));
      await together<unknown>((n) => {
        const write = (): Promise<unknown> => ledger.offer(rows[n] as AnyRow, handle(n));
        return keepsFirst(table)
          ? t.attempt(write)
          : t.resolves(write, `A write succeeds (${about})`);
      });
      await t.settle(handle(1));
      await ledger.settle();
      const found = await t.resolves(() => ledger.ask(exact, like), `A read succeeds (${about})`);
      ledger.enter(rows.find((row) => !firstDifference(found, ledger.shown(exact, [row]))) ?? like);
      return [like];
    });
  }
  const [name] =
    Object.entries(table.changes ?? {}).find(([, one]) => !one.needs && picksOne(table, one)) ?? [];
  if (name) {
    const about = `${name} of some rows while others are written`;
    races["concurrent-changes"] = racing(about, async (ledger, handle) => {
      const like = ledger.row();
      const rows = range(RACERS).map(() => ledger.neighbour(like));
      await ledger.writeAll(rows.slice(0, RACERS / 2));
      await ledger.settle();
      await together<unknown>((n) => {
        const row = rows[n] as AnyRow;
        return n < RACERS / 2 ? ledger.change(name, row) : ledger.write(row, false, handle(n));
      });
      return rows;
    });
  }
  races["reads-in-flight"] = racing("a read began before the write", async (ledger, _, t) => {
    const row = ledger.row();
    for (const step of [
      () => ledger.write(row),
      ...(name ? [() => ledger.change(name, row)] : []),
    ]) {
      // What they answer is not judged, as either state would do. What they leave behind is.
      const early = ledger.reads.map(([, read]) => t.attempt(() => ledger.ask(read, row)));
      await step();
      await Promise.all([...early, ledger.verify([row], "once the write is acknowledged")]);
    }
    return [row];
  });
  return races;
}

export function raceCases<S extends Shape>(table: Table<S>): Cases<S> {
  const cases: Cases<S> = mapValues(racesOf(table), (race) => ({
    async check(t) {
      const { handle } = await Ledger.open(t, table);
      await race(t, () => handle);
    },
  }));
  return { ...cases, ...racedRemovalCases(table) };
}
