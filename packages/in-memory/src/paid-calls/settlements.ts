import {
  type CostSettlementStore,
  costSettlementStoreMethods as methods,
  type Page,
  type PageOptions,
  type PagePosition,
  parseArguments,
  type Scope,
  type Settlement,
  type SettlementOutcome,
  type SettlementReceipt,
  type SpendCounters,
  type SpendTotals,
  scopeKey,
} from "@portproof/core";
import { replaySettlement, settlementReceipt } from "@portproof/core/internal";
import { InMemorySpendStore } from "../spend-store/index.js";
import { jsonCopy } from "../stores/json-copy.js";
import { checkOptions } from "../stores/options.js";
import { ScopedMap } from "../stores/scoped-map.js";
import { pageOf, SortedRows } from "../stores/sorted-rows.js";

const positionOf = ({ at, id }: SettlementReceipt): PagePosition => [at, id];

/** Serves plain and governed settlements. Lists give the oldest receipt first. */
export class InMemoryCostSettlementStore implements CostSettlementStore {
  readonly #byId = new ScopedMap<SettlementReceipt>();
  readonly #byOperation = new ScopedMap<SettlementReceipt>();
  readonly #byCall = new ScopedMap<SettlementReceipt>();
  readonly #oldestFirst = new SortedRows(positionOf, "ascending");
  readonly #work = new SortedRows(positionOf, "ascending");
  readonly #spend: InMemorySpendStore;

  /** Pass `spend` to move the totals that the rest of a product reads. */
  constructor(options: { spend?: InMemorySpendStore } = {}) {
    const { spend = new InMemorySpendStore() } = checkOptions(options);
    this.#spend = spend;
  }

  async settle(scope: Scope, settlement: Settlement): Promise<SettlementOutcome> {
    [scope, settlement] = parseArguments(methods.settle, { scope, settlement });
    const { id, operationKey, callId } = settlement;
    const existing =
      this.#byId.get(scope, id) ??
      this.#byOperation.get(scope, operationKey) ??
      this.#byCall.get(scope, callId);
    if (existing) return jsonCopy(replaySettlement(existing, settlement));
    const receipt = settlementReceipt(settlement, this.#spend.ledger.add(scope, settlement));
    this.#byId.set(scope, id, receipt);
    this.#byOperation.set(scope, operationKey, receipt);
    this.#byCall.set(scope, callId, receipt);
    this.#oldestFirst.add(scopeKey(scope), receipt);
    for (const consumer of receipt.consumers) this.#work.add(scopeKey(scope, consumer), receipt);
    return { replayed: false, receipt: jsonCopy(receipt) };
  }

  async get(scope: Scope, id: string): Promise<SettlementReceipt | undefined> {
    return jsonCopy(this.#byId.get(...parseArguments(methods.get, { scope, id })));
  }

  async list(scope: Scope, options?: PageOptions): Promise<Page<SettlementReceipt>> {
    const [owner, page] = parseArguments(methods.list, { scope, options });
    return pageOf(this.#oldestFirst, scopeKey(owner), page);
  }

  async totals(scope: Scope, counters: SpendCounters): Promise<SpendTotals> {
    return this.#spend.peek(scope, counters);
  }

  async pending(
    scope: Scope,
    consumer: string,
    options?: PageOptions,
  ): Promise<Page<SettlementReceipt>> {
    const [owner, , page] = parseArguments(methods.pending, { scope, consumer, options });
    return pageOf(this.#work, scopeKey(owner, consumer), page);
  }

  async acknowledge(scope: Scope, consumer: string, ids: readonly string[]): Promise<void> {
    [scope, , ids] = parseArguments(methods.acknowledge, { scope, consumer, ids });
    for (const id of ids) this.#work.delete(scopeKey(scope, consumer), this.#byId.get(scope, id));
  }
}
