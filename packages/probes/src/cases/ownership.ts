import type { CaseDefinition, Check, Shape } from "@portproof/kit";
import type { Ledger } from "../ledger.js";
import { MEDDLING, watchArguments } from "../meddling.js";
import { type Around, intercept } from "../settling.js";
import type { Table } from "../table.js";
import { type Cases, ledgerCase } from "./case.js";

export function ownershipCases<S extends Shape>(table: Table<S>): Cases<S> {
  const meddled = (
    about: string,
    around: (t: Check<S>) => Around,
    mistake?: string,
  ): CaseDefinition<S> => {
    const check = async (ledger: Ledger<S>, t: Check<S>): Promise<void> => {
      ledger.store = intercept(ledger.handle, around(t));
      ledger.about = about;
      for (const change of [undefined, ...ledger.changes.map(([name]) => name)]) {
        const row = ledger.row();
        const more = [ledger.neighbour(row), ledger.neighbour(row)];
        await ledger.write(row);
        await ledger.writeAll(more);
        if (change) await ledger.change(change, row);
        else if (table.replay || table.rewrite === "replaces") await ledger.write(row);
        // A cache may copy on a miss and not on a hit, which only a third read shows.
        for (const read of ["first", "second", "third"]) {
          await ledger.verify([row, ...more], `on the ${read} read`);
        }
      }
    };
    return ledgerCase(table, check, { mistake });
  };
  return {
    "argument-changed-later": meddled(
      "the caller changes each argument after the call",
      () => MEDDLING["argument-changed-later"],
    ),
    "argument-changed-in-flight": meddled(
      "the caller changes each argument before the call has ended",
      () => MEDDLING["argument-changed-in-flight"],
      "An argument is read after an await. Copy it first.",
    ),
    "result-changed": meddled(
      "the caller changes each result",
      () => MEDDLING["result-changed"],
      "A call returns the stored object, or a shallow copy of it.",
    ),
    "argument-untouched": meddled(
      "an ordinary row",
      watchArguments,
      "An argument is sorted, stamped or normalised in place.",
    ),
  };
}
