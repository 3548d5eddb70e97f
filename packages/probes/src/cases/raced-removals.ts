import { setImmediate } from "node:timers/promises";
import type { Assertions, Check, Shape } from "@portproof/kit";
import { range } from "../collections.js";
import type { Ledger } from "../ledger.js";
import { ROUNDS, together } from "../races.js";
import { type AnyRow, type Change, picksOne, selectorsOf, type Table } from "../table.js";
import { type Cases, kebab, ledgerCase } from "./case.js";

const [WRITERS, WRITES_EACH] = [3, 3];

/**
 * Starts two removals while writes keep coming, so that some land between their steps. `write` is given
 * 0 to 8. Any of the calls may reject, and which rows are left is up to the store.
 */
export async function removeAmidWrites(
  t: Pick<Assertions, "attempt">,
  write: (n: number) => Promise<unknown>,
  remove: () => Promise<unknown>,
): Promise<void> {
  let removal: Promise<unknown> | undefined;
  await together(async (writer) => {
    for (const turn of range(WRITES_EACH)) {
      await t.attempt(() => write(turn * WRITERS + writer));
      // Calls on one connection go in step, so one starts before the next writes and one after.
      removal ??= Promise.all([t.attempt(remove), setImmediate().then(() => t.attempt(remove))]);
    }
  }, WRITERS);
  await removal;
}

/** A write that is in doubt has no known id, and a removal that is `final` bars later writes. */
function removesMany<S extends Shape>(table: Table<S>, change: Change<S, AnyRow>): boolean {
  const known = Object.values(table.slots).every(({ kind }) => kind !== "given");
  return known && !change.leaves && !change.final && !change.where && !picksOne(table, change);
}

export function racedRemovalCases<S extends Shape>(table: Table<S>): Cases<S> {
  const cases: Cases<S> = {};
  for (const [name, change] of Object.entries(table.changes ?? {})) {
    if (!removesMany(table, change)) continue;
    const check = async (ledger: Ledger<S>, t: Check<S>): Promise<void> => {
      ledger.about = `an earlier ${name} raced writes`;
      for (const _ of ROUNDS) {
        const rows = [ledger.row()];
        const [like] = rows as [AnyRow];
        const another = (): AnyRow => {
          rows.push(ledger.row(like, selectorsOf(table, change)));
          return rows.at(-1) as AnyRow;
        };
        await removeAmidWrites(
          t,
          () => ledger.offer(another()),
          () => change.call(ledger.store, structuredClone(like), t),
        );
        // A store may refuse to remove nothing.
        await ledger.write(another());
        await ledger.change(name, like);
        await ledger.verify(rows, `after a second ${name}`);
      }
    };
    cases[`${kebab(name)}-after-a-race`] = ledgerCase(table, check, {
      needs: change.needs,
      mistake: "A removal reads an index and then drops it whole, with what was added in between.",
    });
  }
  return cases;
}
