// A write or a change whose answer never came may or may not have happened.
import { setTimeout as sleep } from "node:timers/promises";
import type { Check, Shape } from "@portproof/kit";
import { mapValues } from "../collections.js";
import type { Ledger } from "../ledger.js";
import { intercept } from "../settling.js";
import { type AnyRow, keysOf, selectorsOf, type Table } from "../table.js";
import { holds } from "./handles.js";

// A server may still be committing the call of a client that has gone.
const LATE_COMMIT_MS = 250;

/** A write or a change, apart from its entry in the ledger. */
export interface Step<S extends Shape> {
  name: string;
  row: AnyRow;
  /** It is a change of every row. */
  sweeps?: boolean;
  make(store: S["adapter"]): Promise<unknown>;
  enter(answer?: unknown): Promise<void>;
}

/**
 * The table for a ledger that gets `Step`s. Its changes only enter the account, and its reads do
 * without the ids that the store makes, since the id of a lost write is never seen.
 */
export function forSteps<S extends Shape>(table: Table<S>): Table<S> {
  const known = (name: string): boolean => table.slots[name]?.kind !== "given";
  const reads = Object.entries(table.reads)
    .filter(([, read]) => selectorsOf(table, read).every(known))
    .map(([name, read]) => {
      const by = selectorsOf(table, read);
      const usual = Object.keys(table.slots).filter(
        (n) => !(table.slots[n]?.key && by.includes(n)),
      );
      const order = read.order === "written" ? read.order : undefined;
      return [name, { ...read, order, shows: (read.shows ?? usual).filter(known) }];
    });
  const changes = mapValues(table.changes ?? {}, (change) => ({ ...change, call: async () => {} }));
  return { ...table, changes, reads: reads.length > 0 ? Object.fromEntries(reads) : table.reads };
}

export function writeStep<S extends Shape>(ledger: Ledger<S>, row: AnyRow): Step<S> {
  return {
    name: "the write",
    row,
    make: (store) => ledger.offer(row, store),
    enter: async (answer) => ledger.enter(row, answer),
  };
}

export function changeStep<S extends Shape>(
  t: Check<S>,
  { table, ledger }: { table: Table<S>; ledger: Ledger<S> },
  name: string,
  row: AnyRow,
): Step<S> {
  return {
    name,
    row,
    sweeps: table.changes?.[name]?.by?.length === 0,
    make: async (store) => table.changes?.[name]?.call(store, structuredClone(row), t),
    enter: () => ledger.change(name, row),
  };
}

/** Makes the step, and says whether it is one call. Several may stop half-way, with no fault. */
export async function isOneCall<S extends Shape>(
  t: Check<S>,
  ledger: Ledger<S>,
  step: Step<S>,
): Promise<boolean> {
  let calls = 0;
  const counted = intercept(ledger.store, (call, args) => {
    calls++;
    return call(args);
  });
  await step.enter(await t.resolves(() => step.make(counted), `${step.name} succeeds`));
  await t.settle(ledger.handle);
  return calls === 1;
}

/** The rows are as they were before the step or as it leaves them, in every read alike. */
export async function verifyEitherWay<S extends Shape>(
  ledger: Ledger<S>,
  step: Step<S>,
  rows: readonly AnyRow[],
  when: string,
): Promise<void> {
  const verify = (): Promise<void> => ledger.verify(rows, `once or not at all, ${when}`);
  if (await holds(verify)) return;
  await step.enter();
  if (await holds(verify)) return;
  await sleep(LATE_COMMIT_MS);
  await verify();
}

/** What a step of several calls left is unknown, but rows that share no key with it are unharmed. */
export async function verifyOthers<S extends Shape>(
  t: Check<S>,
  { table, ledger }: { table: Table<S>; ledger: Ledger<S> },
  step: Step<S>,
  rows: readonly AnyRow[],
  when: string,
): Promise<void> {
  if (step.sweeps) return;
  const keys = keysOf(table);
  const others = rows.filter((row) => keys.every((key) => row[key] !== step.row[key]));
  for (const [name, read] of ledger.reads) {
    if (!selectorsOf(table, read).some((one) => keys.includes(one))) continue;
    const promise = `${name} gives what was acknowledged, ${when}`;
    for (const row of others) {
      const actual = await t.resolves(() => ledger.ask(read, row), promise);
      ledger.compare(read, actual, ledger.due(read, row), promise);
    }
  }
}
