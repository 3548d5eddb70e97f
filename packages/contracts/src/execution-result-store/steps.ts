import { randomUUID } from "node:crypto";
import type {
  CallBinding,
  ExecutionResultStore,
  ResultEnvelope,
  ResultPolicy,
  Scope,
} from "@portproof/core";
import { instantOf } from "@portproof/probes";
import { CLOCK_SCOPE, waitPast } from "../paid-calls/checks.js";
import { callNamed } from "../paid-calls/fixtures.js";
import { SCOPE } from "../stores/shape.js";
import type { ResultCheck } from "./shape.js";

export const ROOMY: ResultPolicy = Object.freeze({ maxBytes: 2_000_000, retentionMs: 3_600_000 });
export const CALL: CallBinding = Object.freeze(callNamed(1));
/** The codes with which a write to an expired reservation may be refused. */
export const TOO_LATE = ["invalid_transition", "not_found", "conflict"];

export const answer = (content: ResultEnvelope["content"] = "an answer"): ResultEnvelope => ({
  content,
  finishReason: "stop",
});

export async function keep(
  store: ExecutionResultStore,
  binding: CallBinding,
  envelope = answer(),
  scope: Scope = SCOPE,
): Promise<string> {
  const { expiresAt } = await store.reserve(scope, binding);
  await store.write(scope, binding, envelope);
  return expiresAt;
}

/** The status, and the envelope if the read gives one. */
export async function seen(
  store: ExecutionResultStore,
  binding: CallBinding,
  scope: Scope = SCOPE,
): Promise<unknown[]> {
  const reading = await store.read(scope, binding);
  const envelope: unknown = Reflect.get(reading, "envelope");
  return envelope ? [reading.status, envelope] : [reading.status];
}

async function stamp(store: ExecutionResultStore): Promise<string> {
  return (await store.reserve(CLOCK_SCOPE, callNamed(randomUUID()))).reservedAt;
}

export function outlive(t: ResultCheck, store: ExecutionResultStore, time: string): Promise<void> {
  return waitPast(t, time, () => stamp(store));
}

/**
 * A store with a short retention, on which `fill` got done before anything expired. On the real
 * clock a slow adapter gets another try, with more time.
 */
export async function shortLived<T>(
  t: ResultCheck,
  fill: (store: ExecutionResultStore) => Promise<T>,
): Promise<[ExecutionResultStore, T]> {
  for (let retentionMs = t.capabilities.clock === "injected" ? 60_000 : 100; ; ) {
    const store = await t.create({ policy: { ...ROOMY, retentionMs } });
    const started = instantOf(await stamp(store));
    const filled = await t.attempt(() => fill(store));
    const took = instantOf(await stamp(store)) - started;
    if (took >= retentionMs) retentionMs = 2 * took;
    else if (filled.ok) return [store, filled.value];
    else await t.resolves(() => Promise.reject(filled.error), "A result is kept until it expires");
  }
}
