import type { Check, Shape } from "@portproof/kit";
import type { Ledger } from "../ledger.js";
import { onTwoHandles } from "../races.js";
import { keepsFirst, keysOf, outerKeysOf, type Table } from "../table.js";
import { allowed, type Cases, kebab, ledgerCase, probesOf } from "./case.js";
import { racesOf } from "./concurrency.js";
import { writeValues } from "./contents.js";
import { fill, largeCase, spotChecks } from "./counts.js";

async function restart<S extends Shape>(ledger: Ledger<S>, t: Check<S>): Promise<void> {
  await ledger.settle();
  await t.dispose(ledger.handle);
  await ledger.use(await t.reopen(ledger.handle));
}

export function reopenCases<S extends Shape>(table: Table<S>): Cases<S> {
  const cases: Cases<S> = {
    "writes-go-on": ledgerCase(
      table,
      async (ledger, t) => {
        const first = ledger.row();
        const rows = [first, ledger.neighbour(first)];
        await ledger.writeAll(rows);
        await restart(ledger, t);
        rows.push(ledger.neighbour(first));
        await ledger.writeAll(rows.slice(2));
        if (table.replay) await ledger.write(first);
        await ledger.verify(rows, "after a new handle has written too");
        if (table.rewrite) await ledger.write(ledger.row(first, keysOf(table)), keepsFirst(table));
        await restart(ledger, t);
        await ledger.verify(rows, "on a third handle");
      },
      { mistake: "A counter, or the ids that have been seen, start anew with each handle." },
    ),
    "taking-turns": ledgerCase(table, async (ledger, t) => {
      const handles = [ledger.handle, await t.reopen(ledger.handle)];
      const first = ledger.row();
      const rows = [first, ledger.neighbour(first), ledger.neighbour(first)];
      const again = table.rewrite === "replaces" ? [ledger.row(first, keysOf(table)), first] : [];
      for (const row of [...rows, ...again]) {
        await ledger.write(row);
        await ledger.verify(rows, "on the handle that wrote");
        await ledger.use(handles.reverse()[0] as S["adapter"]);
        await ledger.verify(rows, "after another handle's write");
      }
    }),
    "many-rows": largeCase(
      table,
      async (ledger, t) => {
        const rows = await fill(ledger, t, table, outerKeysOf(table));
        await restart(ledger, t);
        if (table.replay === "ignored") await ledger.writeEach(spotChecks(rows).slice(0, 2));
        await ledger.verify(spotChecks(rows), "on a new handle");
      },
      { tags: ["large"], mistake: "A new handle loads only the first or the last page of rows." },
    ),
    ...onTwoHandles(racesOf(table), table.open),
  };
  for (const [name, change] of Object.entries(table.changes ?? {})) {
    const check = async (ledger: Ledger<S>, t: Check<S>): Promise<void> => {
      const [first, row, other] = [ledger.handle, ledger.row(), ledger.row()];
      for (const one of [row, other]) await ledger.write(one);
      await ledger.verify([row], "at first");
      await ledger.use(await t.reopen(first));
      await ledger.change(name, row);
      await restart(ledger, t);
      const second = ledger.handle;
      await ledger.verify([row, other], `on a new handle, after ${name}`);
      if (change.final) await t.attempt(() => ledger.offer(row));
      await ledger.use(first);
      await ledger.verify([row, other], `after ${name} on another handle`);
      if (change.final) return;
      // The second handle makes one call twice in a row, and the second time it is no retry.
      const late = change.leaves ? ledger.row() : row;
      await ledger.use(second);
      await ledger.change(name, late);
      await ledger.use(first);
      await ledger.write(late);
      await ledger.verify([late], `when it is written after ${name} on another handle`);
      await ledger.use(second);
      await ledger.change(name, late);
      await ledger.verify([late], `after ${name}, another handle's write, and ${name} again`);
    };
    cases[`${kebab(name)}-lasts`] = ledgerCase(table, check, { needs: change.needs });
  }
  for (const [name, slot] of Object.entries(table.slots)) {
    const groups = probesOf<() => readonly unknown[]>(slot, slot.key ? slot.pairs : slot.values);
    if (groups.length === 0) continue;
    const check = async (ledger: Ledger<S>, t: Check<S>): Promise<void> => {
      const all = groups.flatMap(([, group]) => (slot.key ? group().flat() : group()));
      const values = [...new Set(all)].filter((one) => allowed(slot, one) && !isHuge(one));
      const rows = await writeValues(ledger, t, [name, slot], values);
      await restart(ledger, t);
      await ledger.verify(rows, "on a new handle", 1);
    };
    cases[`${kebab(name)}-odd-values`] = ledgerCase(table, check, {
      needs: slot.needs,
      tags: ["large"],
      mistake: "A handle answers from memory, and what it saves or loads is changed on the way.",
    });
  }
  return cases;
}

const isHuge = (value: unknown): boolean =>
  [value].flat().some((one) => typeof one === "string" && one.length > 100_000);
