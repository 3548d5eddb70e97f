import { type Scope, type StoredResult, scopeKey } from "@portproof/core";
import { ScopedMap } from "../stores/scoped-map.js";
import { SortedRows } from "../stores/sorted-rows.js";

export interface ScopedResult {
  scope: Scope;
  result: StoredResult;
}

const PAYLOADS = "payloads";

/** Whatever the policy, the payloads that it expires come first in one of these orders. */
const EXPIRY_ORDERS: ((result: StoredResult) => number)[] = [
  ({ expiresAt }) => Date.parse(expiresAt),
  ({ reservedAt }) => Date.parse(reservedAt),
  ({ bytes }) => -(bytes ?? 0),
];

/** Results by key, by session, and in the orders in which they expire. */
export class ResultTable {
  readonly #byKey = new ScopedMap<StoredResult>();
  readonly #bySession = new SortedRows<StoredResult>((one) => [one.operationKey], "ascending");
  readonly #byExpiry = EXPIRY_ORDERS.map(
    (rank) =>
      new SortedRows<ScopedResult>(
        ({ scope, result }) => [rank(result), scopeKey(scope, result.operationKey)],
        "ascending",
      ),
  );

  get(scope: Scope, operationKey: string): StoredResult | undefined {
    return this.#byKey.get(scope, operationKey);
  }

  set(scope: Scope, result: StoredResult): void {
    const before = this.get(scope, result.operationKey);
    this.#byKey.set(scope, result.operationKey, result);
    this.#bySession.add(scopeKey(scope, result.sessionId), result);
    for (const order of this.#byExpiry) {
      if (before?.envelope) order.delete(PAYLOADS, { scope, result: before });
      if (result.envelope) order.add(PAYLOADS, { scope, result });
    }
  }

  ofScope(scope: Scope): StoredResult[] {
    return this.#byKey.values(scope);
  }

  ofSessions(scope: Scope, ids: readonly string[]): StoredResult[] {
    return [...new Set(ids)].flatMap((id) => this.#bySession.all(scopeKey(scope, id)));
  }

  expiredPayloads(limit: number, isExpired: (result: StoredResult) => boolean): ScopedResult[] {
    const due = this.#byExpiry.flatMap((order) =>
      order.first(PAYLOADS, limit, { asLongAs: ({ result }) => isExpired(result) }),
    );
    return [...new Map(due.map((one) => [one.result, one])).values()].slice(0, limit);
  }
}
