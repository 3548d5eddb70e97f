import {
  spendStoreMethods as methods,
  parseArguments,
  type Scope,
  type SpendCounters,
  type SpendEntry,
  type SpendStore,
  type SpendTotals,
} from "@portproof/core";
import { type PostgresStoreOptions, ScopedDatabase } from "../stores/scoped-database.js";
import { spendStoreMigrations } from "./schema.js";
import { addSpend, peekSpend } from "./totals.js";

export class PostgresSpendStore implements SpendStore {
  readonly #database: ScopedDatabase;

  constructor(options: PostgresStoreOptions) {
    this.#database = new ScopedDatabase(options, [spendStoreMigrations]);
  }

  async add(scope: Scope, entry: SpendEntry): Promise<SpendTotals> {
    [scope, entry] = parseArguments(methods.add, { scope, entry });
    return this.#database.write(scope, (tx) => addSpend(tx, scope, entry));
  }

  async peek(scope: Scope, counters: SpendCounters): Promise<SpendTotals> {
    [scope, counters] = parseArguments(methods.peek, { scope, counters });
    return this.#database.read(scope, (tx) => peekSpend(tx, scope, counters));
  }
}
