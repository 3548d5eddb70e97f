import type { Check, Shape } from "@portproof/kit";
import type { Ledger } from "../ledger.js";
import {
  type AnyRow,
  keepsFirst,
  keysOf,
  outerKeysOf,
  selectorsOf,
  selects,
  type Table,
} from "../table.js";
import { textOfLength } from "../values.js";
import { allowed, brief, type Cases, kebab, ledgerCase, type NamedSlot } from "./case.js";

const HOUR = 3_600_000;
const AGES = [HOUR / 6, 2 * HOUR, 25 * HOUR, 32 * 24 * HOUR, 3700 * 24 * HOUR];

/** Values that follow one another in one slot of one row: each is a change, however slight. */
function successions([name, slot]: NamedSlot): unknown[] {
  const long = textOfLength(Math.min(2000, slot.longest ?? 2000) - 1);
  const texts = [
    "Walrus",
    "walrus",
    "walrus ",
    "walr\u00fas",
    "Aa",
    "BB",
    `${long}1`,
    `${long}2`,
    "",
  ];
  // Each is part of the one before, so a merge or a test of containment takes it for no change.
  const shrinking = [{ a: { b: 1, c: 1 }, d: 1 }, { a: { b: 1, c: 1 } }, { a: { b: 1 } }];
  const slight: Partial<Record<typeof slot.kind, unknown[]>> = {
    text: texts,
    json: [1, "1", [1, 2], [2, 1], ...shrinking, null, false, ...texts],
    number: [0.5, 0.5000001, 1, 0],
    time: ["2024-03-01T09:00:00.002Z", "2024-03-01T09:00:00.001Z"],
  };
  const values = (slight[slot.kind] ?? []).filter((value) => allowed(slot, value));
  return [slot.sample(5000, name), ...values, ...(slot.optional ? [undefined] : [])];
}

function rewriteCases<S extends Shape>(table: Table<S>): Cases<S> {
  const cases: Cases<S> = {};
  for (const [name, slot] of Object.entries(table.slots)) {
    if (!table.rewrite || slot.key || ["given", "fixed"].includes(slot.kind)) continue;
    const check = async (ledger: Ledger<S>, t: Check<S>): Promise<void> => {
      const odd = (value: unknown): boolean | undefined =>
        value !== undefined && slot.refusable?.(value, t.capabilities);
      let last = ledger.row();
      await ledger.write(last);
      await ledger.verify([last], "at first");
      const values = successions([name, slot]).filter((value) => value !== last[name]);
      if (table.rewrite !== "adds") values.push(last[name]);
      for (const value of values) {
        const about = `only ${name} differs: ${brief(last[name])}, then ${brief(value)}`;
        const row = ledger.row(last, Object.keys(last), { [name]: value }, about);
        const accepted = await ledger.write(row, keepsFirst(table) || odd(value));
        t.ok(!accepted || table.rewrite !== "refused", `Another write is refused (${about})`);
        await ledger.verify([row, last], "after another write under the same keys");
        // Where the first write stands, the next step needs a row that begins with this value.
        last = keepsFirst(table) ? ledger.row(undefined, [], { [name]: value }) : row;
        if (keepsFirst(table) && !(await ledger.write(last, odd(value)))) {
          last = ledger.row();
          await ledger.write(last);
        }
      }
    };
    cases[`${kebab(name)}-rewritten`] = ledgerCase(table, check, {
      needs: slot.needs,
      mistake: "An update or a check for repeats leaves out this field, or compares it loosely.",
    });
  }
  return cases;
}

function refusalCases<S extends Shape>(table: Table<S>): Cases<S> {
  const cases: Cases<S> = {};
  const { batch, refusesWith = [] } = table;
  /** A read or a change may pass over a key that is not valid, but not take it for no condition. */
  const reachesNothing = async (
    ledger: Ledger<S>,
    t: Check<S>,
    key: string,
    asked: AnyRow,
  ): Promise<void> => {
    await ledger.settle();
    for (const [name, read] of ledger.reads) {
      if (!selectorsOf(table, read).includes(key)) continue;
      const answer = await t.attempt(() => ledger.ask(read, asked));
      t.equal(answer.ok ? answer.value : [], [], `${name} finds nothing (${ledger.about})`);
    }
    for (const [, change] of ledger.changes) {
      if (!selectorsOf(table, change).includes(key)) continue;
      await t.attempt(() => change.call(ledger.store, asked, t));
    }
    await t.settle(ledger.handle);
  };
  for (const [name, { invalid = [], needs, key }] of Object.entries(table.slots)) {
    const check = async (ledger: Ledger<S>, t: Check<S>): Promise<void> => {
      for (const value of invalid) {
        const held = ledger.row();
        await ledger.write(held);
        const rows = [ledger.neighbour(held), ledger.neighbour(held), ledger.row()];
        const spoilt = (row: AnyRow): AnyRow => ({ ...structuredClone(row), [name]: value });
        ledger.about = `${name}: ${brief(value)}`;
        const refuses = (call: () => Promise<unknown>): Promise<unknown> =>
          t.rejects(call, refusesWith, `An invalid value is refused (${ledger.about})`);
        for (const row of [held, ...rows.slice(1)]) await refuses(() => ledger.offer(spoilt(row)));
        if (batch?.atomic && !outerKeysOf(table).includes(name)) {
          const [good, bad] = rows as [AnyRow, AnyRow];
          await refuses(() => batch.call(ledger.store, [structuredClone(good), spoilt(bad)], t));
        }
        if (key) await reachesNothing(ledger, t, name, spoilt(held));
        await ledger.verify([held, ...rows], "after a refused call");
        for (const row of rows) await ledger.write(row);
        await ledger.verify(rows, "when a refused write is mended and made again");
      }
    };
    if (invalid.length === 0) continue;
    cases[`${kebab(name)}-refused`] = ledgerCase(table, check, {
      needs,
      mistake: "Something is written, removed or noted as seen before all the input is checked.",
    });
  }
  return cases;
}

/** What happens to a row after it is written: rewrites, repeats, removal, refusals and age. */
export function historyCases<S extends Shape>(table: Table<S>): Cases<S> {
  const cases: Cases<S> = {
    "reads-in-between": ledgerCase(
      table,
      async (ledger) => {
        const first = ledger.row();
        const apart = keysOf(table).map((key) => ledger.apart(first, key));
        const rows = [first, ...apart, ledger.neighbour(first)];
        const strangers = Object.entries(ledger.row())
          .filter(([name]) => selects(table, name) && table.slots[name]?.kind !== "given")
          .map(([name, value]) =>
            ledger.stranger(first, { [name]: value }, `only ${name} differs`),
          );
        for (const row of rows) {
          await ledger.write(row);
          await ledger.verify([...rows, ...strangers], "when reads and writes take turns");
        }
      },
      { mistake: "A cache's key leaves out an argument, or a write does not clear it." },
    ),
    ...rewriteCases(table),
    ...refusalCases(table),
  };
  if (table.replay) {
    const check = async (ledger: Ledger<S>): Promise<void> => {
      const row = ledger.row();
      const other = ledger.neighbour(row);
      for (const one of [row, row, other, row]) {
        await ledger.write(one);
        await ledger.verify([row, other], "after equal writes");
      }
      // Equal but for one key, so no repeat.
      for (const key of keysOf(table)) {
        const shared = Object.keys(row).filter((name) => name !== key);
        const twin = ledger.row(row, shared, {}, `only ${key} differs`);
        await ledger.write(twin);
        await ledger.verify([row, twin], "after writes of equal content");
      }
    };
    cases["equal-writes"] = ledgerCase(table, check, {
      mistake: "Two writes are taken for one by their content, or a repeat is stored twice.",
    });
  }
  for (const [name, change] of Object.entries(table.changes ?? {})) {
    const check = async (ledger: Ledger<S>, t: Check<S>): Promise<void> => {
      const [row, by] = [ledger.row(), selectorsOf(table, change)];
      const differingIn = (one: string): AnyRow => {
        const keys = table.slots[one]?.key ? keysOf(table) : outerKeysOf(table);
        return ledger.row(
          row,
          [...keys, ...by].filter((other) => other !== one),
        );
      };
      const rows = [row, ...by.map(differingIn)];
      if (!change.final && !change.leaves) await ledger.change(name, row);
      for (const one of rows) await ledger.write(one);
      await ledger.verify(rows, "at first");
      for (const _ of ["once", "again"]) {
        await ledger.change(name, row);
        await ledger.verify(rows, `after ${name}`);
        if (change.leaves) return;
        if (change.final) await t.attempt(() => ledger.offer(row));
        else await ledger.write(row);
        await ledger.verify(rows, `when a row is written again after ${name}`);
      }
    };
    cases[`${kebab(name)}-then-write`] = ledgerCase(table, check, {
      needs: change.needs,
      mistake: "A cache, an index or a note of what has been seen outlives the row.",
    });
  }
  if (table.ageing) {
    const { needs, lastsMs = Infinity } = table.ageing;
    const check = async (ledger: Ledger<S>, t: Check<S>): Promise<void> => {
      const [row, start] = [ledger.row(), t.clock.now().getTime()];
      await ledger.write(row);
      for (const age of new Set(AGES.map((one) => Math.min(one, lastsMs - 1)))) {
        t.clock.set(new Date(start + age));
        ledger.about = `${Math.round(age / 60_000)} minutes after the write`;
        // A store that expires rows may do so only as it writes others.
        await ledger.write(ledger.neighbour(row));
        await ledger.verify([row], "as time passes");
        if (table.replay) await ledger.write(row);
        await ledger.verify([row], "when a write is repeated later");
      }
    };
    cases.ageing = ledgerCase(table, check, {
      needs,
      mistake: "Rows, or the ids that have been seen, expire or are kept under the day's date.",
    });
  }
  return cases;
}
