import {
  type Clock,
  type ExecutionClaim,
  type ExecutionGrant,
  type ExecutionHolder,
  type ExecutionListOptions,
  type ExecutionMove,
  type ExecutionRecord,
  type ExecutionStep,
  type ExecutionStore,
  executionStoreMethods as methods,
  type Page,
  parseArguments,
  type Scope,
  scopeKey,
  systemClock,
} from "@portproof/core";
import { executionJournal as journal } from "@portproof/core/internal";
import { jsonCopy } from "../stores/json-copy.js";
import { checkOptions } from "../stores/options.js";
import { pageOf, SortedRows } from "../stores/sorted-rows.js";

const listsOf = ({ scope, state }: ExecutionRecord): string[] => [
  scopeKey(scope),
  scopeKey(scope, state),
];
const EXPIRING = "expiring";

export class InMemoryExecutionStore implements ExecutionStore {
  readonly #records = new Map<string, ExecutionRecord>();
  readonly #keysByCall = new Map<string, string>();
  readonly #byKey = new SortedRows<ExecutionRecord>((one) => [one.operationKey], "ascending");
  readonly #byLease = new SortedRows<ExecutionRecord>(
    (one) => [Date.parse(one.leaseExpiresAt), scopeKey(one.scope, one.operationKey)],
    "ascending",
  );
  readonly #clock: Clock;

  constructor(options: { clock?: Clock } = {}) {
    const { clock = systemClock } = checkOptions(options);
    this.#clock = clock;
  }

  async claim(scope: Scope, claim: ExecutionClaim): Promise<ExecutionGrant> {
    [scope, claim] = parseArguments(methods.claim, { scope, claim });
    const key = this.#keysByCall.get(scopeKey(scope, claim.callId)) ?? claim.operationKey;
    const existing = this.#records.get(scopeKey(scope, key));
    if (existing) return jsonCopy(journal.claimAgain(existing, claim));
    this.#keysByCall.set(scopeKey(scope, claim.callId), key);
    return this.#keep({ acquired: true, record: journal.open(scope, claim, this.#clock.now()) });
  }

  async transition(
    scope: Scope,
    holder: ExecutionHolder,
    move: ExecutionMove,
  ): Promise<ExecutionStep> {
    [scope, holder, move] = parseArguments(methods.transition, { scope, holder, move });
    const record = this.#find(scope, holder.operationKey);
    return this.#keep(journal.transition(record, holder.token, move, this.#clock.now()));
  }

  async renew(scope: Scope, holder: ExecutionHolder, leaseMs: number): Promise<ExecutionRecord> {
    [scope, holder] = parseArguments(methods.renew, { scope, holder, leaseMs });
    const held = this.#find(scope, holder.operationKey);
    const record = journal.renew(held, holder.token, leaseMs, this.#clock.now());
    return this.#keep({ record }).record;
  }

  async recover(scope: Scope, operationKey: string, leaseMs: number): Promise<ExecutionGrant> {
    [scope] = parseArguments(methods.recover, { scope, operationKey, leaseMs });
    return this.#keep(journal.recover(this.#find(scope, operationKey), leaseMs, this.#clock.now()));
  }

  async get(scope: Scope, operationKey: string): Promise<ExecutionRecord | undefined> {
    parseArguments(methods.get, { scope, operationKey });
    return jsonCopy(this.#records.get(scopeKey(scope, operationKey)));
  }

  /** By operation key. */
  async list(scope: Scope, options?: ExecutionListOptions): Promise<Page<ExecutionRecord>> {
    const [owner, { state, ...page }] = parseArguments(methods.list, { scope, options });
    return pageOf(this.#byKey, state ? scopeKey(owner, state) : scopeKey(owner), page);
  }

  async reconcile(limit: number): Promise<ExecutionRecord[]> {
    parseArguments(methods.reconcile, { limit });
    const now = this.#clock.now();
    return this.#byLease
      .first(EXPIRING, limit, { asLongAs: (record) => journal.reconcile(record, now) !== record })
      .map((record) => this.#keep({ record: journal.reconcile(record, now) }).record);
  }

  #find(scope: Scope, operationKey: string): ExecutionRecord {
    return journal.found(this.#records.get(scopeKey(scope, operationKey)), operationKey);
  }

  #keep<Answer extends { record: ExecutionRecord }>(answer: Answer): Answer {
    const { record } = answer;
    const key = scopeKey(record.scope, record.operationKey);
    const before = this.#records.get(key);
    if (before) for (const list of listsOf(before)) this.#byKey.delete(list, before);
    this.#byLease.delete(EXPIRING, before);
    this.#records.set(key, record);
    for (const list of listsOf(record)) this.#byKey.add(list, record);
    if (["prepared", "dispatching"].includes(record.state)) this.#byLease.add(EXPIRING, record);
    return jsonCopy(answer);
  }
}
