import {
  type CallBinding,
  type Clock,
  type ErasureSelector,
  type ExecutionResultStore,
  executionResultStoreMethods as methods,
  parseArguments,
  type ResultEnvelope,
  type ResultPolicy,
  type ResultReading,
  type ResultReservation,
  type Scope,
  systemClock,
} from "@portproof/core";
import { ResultRetention } from "@portproof/core/internal";
import { jsonCopy } from "../stores/json-copy.js";
import { checkOptions } from "../stores/options.js";
import { ResultTable } from "./result-table.js";

const NO_PAYLOAD = { envelope: null, bytes: null };

export class InMemoryExecutionResultStore implements ExecutionResultStore {
  readonly name = "execution-results";
  readonly #retention: ResultRetention;
  readonly #clock: Clock;
  #results = new ResultTable();

  constructor(options: { policy: ResultPolicy; clock?: Clock }) {
    const { policy, clock = systemClock } = checkOptions(options);
    this.#retention = new ResultRetention(policy);
    this.#clock = clock;
  }

  /** Another handle on the same results. */
  withPolicy(policy: ResultPolicy): InMemoryExecutionResultStore {
    const handle = new InMemoryExecutionResultStore({ policy, clock: this.#clock });
    handle.#results = this.#results;
    return handle;
  }

  async reserve(scope: Scope, binding: CallBinding): Promise<ResultReservation> {
    [scope, binding] = parseArguments(methods.reserve, { scope, binding });
    const stored =
      this.#results.get(scope, binding.operationKey) ??
      this.#retention.open(binding, this.#clock.now());
    this.#results.set(scope, stored);
    return this.#retention.reservation(stored, binding);
  }

  async write(
    scope: Scope,
    binding: CallBinding,
    envelope: ResultEnvelope,
  ): Promise<{ replayed: boolean }> {
    [scope, binding, envelope] = parseArguments(methods.write, { scope, binding, envelope });
    const stored = this.#results.get(scope, binding.operationKey);
    const written = this.#retention.write(stored, binding, envelope, this.#clock.now());
    this.#results.set(scope, written);
    return { replayed: written === stored };
  }

  async read(scope: Scope, binding: CallBinding): Promise<ResultReading> {
    [scope, binding] = parseArguments(methods.read, { scope, binding });
    const stored = this.#results.get(scope, binding.operationKey);
    return jsonCopy(this.#retention.read(stored, binding, this.#clock.now()));
  }

  async erase(scope: Scope, selector: ErasureSelector): Promise<number> {
    const [owner, chosen] = parseArguments(methods.erase, { scope, selector });
    if (chosen.kind === "episodes") return 0;
    const results =
      chosen.kind === "all"
        ? this.#results.ofScope(owner)
        : this.#results.ofSessions(owner, chosen.ids);
    for (const one of results) this.#results.set(owner, { ...one, ...NO_PAYLOAD, state: "erased" });
    return results.filter(({ envelope }) => envelope).length;
  }

  async sweep(limit: number): Promise<number> {
    parseArguments(methods.sweep, { limit });
    const now = this.#clock.now();
    const due = this.#results.expiredPayloads(
      limit,
      (result) => this.#retention.stateOf(result, now) === "expired",
    );
    for (const { scope, result } of due) {
      this.#results.set(scope, { ...result, ...NO_PAYLOAD, state: "expired" });
    }
    return due.length;
  }
}
