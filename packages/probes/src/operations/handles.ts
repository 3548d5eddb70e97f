import type { Check, Namespace, NamespaceOptions, Shape } from "@portproof/kit";
import { Ledger } from "../ledger.js";
import type { AnyRow, Table } from "../table.js";

export type Opening<S extends Shape> = Omit<NamespaceOptions<S>, "supplies"> & {
  /** Takes the namespace from empty to an open handle, in place of one set-up and `create`. */
  steps?(namespace: Namespace<S>): Promise<S["adapter"]>;
};

export interface Opened<S extends Shape> {
  ledger: Ledger<S>;
  namespace: Namespace<S>;
}

/** Opens the table as its other cases do, but with the steps of `create` in this case's hands. */
export async function openWith<S extends Shape>(
  t: Check<S>,
  table: Table<S>,
  { steps, ...options }: Opening<S> = {},
): Promise<Opened<S>> {
  let namespace!: Namespace<S>;
  const create: Check<S>["create"] = async (supplies) => {
    namespace = await t.namespace({ ...options, supplies });
    if (steps) return steps(namespace);
    await namespace.setUp();
    return namespace.open("create");
  };
  const handle = await (table.open?.({ ...t, create }) ?? create());
  return { ledger: new Ledger(t, table, handle), namespace };
}

/** Writes two neighbours and a stranger, and does not read them, so that no cache holds them. */
export async function writeSome<S extends Shape>(
  ledger: Ledger<S>,
): Promise<[AnyRow, ...AnyRow[]]> {
  const first = ledger.row();
  const rows: [AnyRow, ...AnyRow[]] = [first, ledger.neighbour(first), ledger.row()];
  for (const row of rows) await ledger.write(row);
  await ledger.settle();
  return rows;
}

/** Whether a check holds. What it would have failed the case with is dropped. */
export function holds(check: () => Promise<unknown>): Promise<boolean> {
  return check().then(
    () => true,
    () => false,
  );
}
