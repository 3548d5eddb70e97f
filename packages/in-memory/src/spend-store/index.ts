import {
  parseArguments,
  type Scope,
  type SpendCounters,
  type SpendEntry,
  type SpendStore,
  type SpendTotals,
  spendStoreMethods,
} from "@portproof/core";
import { SpendLedger } from "./spend-ledger.js";

export class InMemorySpendStore implements SpendStore {
  /** @internal For a store that moves these totals within an atomic step of its own. */
  readonly ledger = new SpendLedger();

  async add(scope: Scope, entry: SpendEntry): Promise<SpendTotals> {
    return this.ledger.add(...parseArguments(spendStoreMethods.add, { scope, entry }));
  }

  async peek(scope: Scope, counters: SpendCounters): Promise<SpendTotals> {
    return this.ledger.peek(...parseArguments(spendStoreMethods.peek, { scope, counters }));
  }
}
