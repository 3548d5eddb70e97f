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
  ResultRetention,
  type Scope,
  type StoredResult,
  systemClock,
} from "@portproof/core";
import { ScopedMap } from "../stores/scoped-map.js";

function removePayload(result: StoredResult, state: "expired" | "erased"): void {
  Object.assign(result, { state, envelope: null, bytes: null });
}

export class InMemoryExecutionResultStore implements ExecutionResultStore {
  readonly name = "execution-results";
  readonly #retention: ResultRetention;
  readonly #clock: Clock;
  #results = new ScopedMap<StoredResult>();

  constructor({ policy, clock = systemClock }: { policy: ResultPolicy; clock?: Clock }) {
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
    this.#results.set(scope, binding.operationKey, stored);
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
    this.#results.set(scope, binding.operationKey, written);
    return { replayed: written === stored };
  }

  async read(scope: Scope, binding: CallBinding): Promise<ResultReading> {
    [scope, binding] = parseArguments(methods.read, { scope, binding });
    const stored = this.#results.get(scope, binding.operationKey);
    return structuredClone(this.#retention.read(stored, binding, this.#clock.now()));
  }

  async erase(scope: Scope, selector: ErasureSelector): Promise<number> {
    const [owner, chosen] = parseArguments(methods.erase, { scope, selector });
    if (chosen.kind === "episodes") return 0;
    const results = this.#results
      .values(owner)
      .filter(({ sessionId }) => chosen.kind === "all" || chosen.ids.includes(sessionId));
    const payloads = results.filter(({ envelope }) => envelope).length;
    for (const result of results) removePayload(result, "erased");
    return payloads;
  }

  async sweep(limit: number): Promise<number> {
    parseArguments(methods.sweep, { limit });
    const now = this.#clock.now();
    const due = this.#results
      .valuesOfEveryScope()
      .filter((result) => result.envelope && this.#retention.stateOf(result, now) === "expired")
      .slice(0, limit);
    for (const result of due) removePayload(result, "expired");
    return due.length;
  }
}
