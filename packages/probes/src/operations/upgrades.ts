import { type Check, type Namespace, type Shape, showError } from "@portproof/kit";
import { type Cases, kebab } from "../cases/case.js";
import { type AnyRow, keysOf, type Table } from "../table.js";
import { isAccident } from "./accidents.js";
import { holds, type Opened, openWith, writeSome } from "./handles.js";
import { atOnce } from "./set-up.js";

async function writtenByPrevious<S extends Shape>(
  t: Check<S>,
  table: Table<S>,
): Promise<Opened<S> & { rows: [AnyRow, ...AnyRow[]] }> {
  const steps = (namespace: Namespace<S>): Promise<S["adapter"]> =>
    namespace.setUp("previous").then(() => namespace.open("previous"));
  const { ledger, namespace } = await openWith(t, table, { steps });
  const rows = await writeSome(ledger);
  if (!(await holds(() => ledger.verify(rows, "by the previous release")))) {
    t.skip("the previous release does not read back its own writes, so today's is not to blame");
  }
  await t.dispose(ledger.handle);
  return { ledger, namespace, rows };
}

async function upgrade<S extends Shape>(
  t: Check<S>,
  table: Table<S>,
  setUp: (namespace: Namespace<S>) => Promise<void>,
): Promise<void> {
  const { ledger, namespace, rows } = await writtenByPrevious(t, table);
  const today = await t.attempt(() => setUp(namespace).then(() => namespace.open("reopen")));
  if (!today.ok) {
    const reason = showError(today.error);
    t.ok(!isAccident(today.error), "Set-up upgrades an earlier release's data, or says why not", {
      expected:
        "no error, or a refusal in its own words, and not a statement that failed on old data",
      actual: reason,
    });
    t.note(`Set-up refuses what the previous release wrote: ${reason}`);
    await ledger.use(await namespace.open("previous"));
    return ledger.verify(rows, "for the previous release, after the upgrade was refused");
  }
  await ledger.use(today.value);
  await ledger.verify(rows, "after an upgrade");
  const [first] = rows;
  const later = [ledger.neighbour(first), ledger.row()];
  if (table.rewrite === "replaces") later.push(ledger.row(first, keysOf(table)));
  if (table.replay === "ignored") later.push(rows[1] as AnyRow);
  ledger.about = "a write after an upgrade";
  for (const row of later) await ledger.write(row);
  await ledger.verify([...rows, ...later], "after an upgrade and new writes");
  for (const [name] of ledger.changes.slice(0, 1)) {
    await ledger.change(name, rows.at(-1) as AnyRow);
    await ledger.verify(rows, `after ${kebab(name)} of what the previous release wrote`);
  }
}

export function upgradeCases<S extends Shape>(table: Table<S>): Cases<S> {
  return {
    upgrade: { check: (t) => upgrade(t, table, (namespace) => namespace.setUp()) },
    "upgrades-at-once": {
      needs: ["setUp"],
      tags: ["race"],
      mistake: "Each set-up finds the old version and migrates it. Take a lock in the backend.",
      check: (t) => upgrade(t, table, (namespace) => atOnce(() => namespace.setUp())),
    },
  };
}
