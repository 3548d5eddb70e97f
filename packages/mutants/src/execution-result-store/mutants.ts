import type {
  CallBinding,
  ExecutionResultStore,
  ResultEnvelope,
  ResultPolicy,
  ResultReading,
} from "@portproof/core";
import type { InMemoryExecutionResultStore } from "@portproof/in-memory";
import type { Mutant } from "@portproof/kit";
import { onRefusal } from "../paid-calls/shared.js";
import { codedError, roundTrip } from "../shared/faults.js";
import { probeMutants } from "../shared/probe-mutants.js";
import { modelMutants } from "../stores/model-mutants.js";
import { contentMutants, everyStoreMutants } from "../stores/shared-faults.js";
import { everyMethod } from "../stores/workshop.js";
import { policyOf, type Results, shop } from "./shop.js";

const { mutant } = shop;
const accepted = (): { replayed: boolean } => ({ replayed: false });

function under(sound: ExecutionResultStore, policy: ResultPolicy): ExecutionResultStore {
  return everyMethod((sound as InMemoryExecutionResultStore).withPolicy(policy), (call, args) =>
    call(...args),
  );
}

function readsAs(from: ResultReading["status"], status: "missing" | "expired"): Mutant<Results> {
  return mutant(
    "RES-05",
    `${from}-reads-as-${status}`,
    `does not tell ${from} from ${status}`,
    (sound) => ({
      read: (scope, binding) =>
        sound
          .read(scope, binding)
          .then((reading) => (reading.status === from ? { status } : reading)),
    }),
  );
}

function readIgnores(field: keyof CallBinding): Mutant<Results> {
  return mutant(
    "RES-04",
    `read-ignores-${field.toLowerCase()}`,
    `reads without comparing ${field}`,
    (sound) => {
      const bound = new Map<string, string>();
      return {
        reserve: (scope, binding) =>
          sound
            .reserve(scope, binding)
            .finally(() => bound.set(binding.operationKey, binding[field])),
        read: (scope, binding) =>
          sound.read(scope, {
            ...binding,
            [field]: bound.get(binding.operationKey) ?? binding[field],
          }),
      };
    },
  );
}

/** Keeps a copy of each payload, and serves it where the sound store says `hidden`. */
function servesAnyway(
  sound: ExecutionResultStore,
  hidden: ResultReading["status"],
  copies = new Map<string, ResultEnvelope>(),
): Partial<ExecutionResultStore> {
  return {
    write: (scope, binding, envelope) =>
      sound
        .write(scope, binding, envelope)
        .finally(() => copies.set(binding.operationKey, envelope)),
    async read(scope, binding) {
      const [reading, envelope] = [
        await sound.read(scope, binding),
        copies.get(binding.operationKey),
      ];
      return reading.status === hidden && envelope ? { status: "available", envelope } : reading;
    },
  };
}

const firstPolicies = new WeakMap<AbortSignal, ResultPolicy>();

function keepsFirst(setting: keyof ResultPolicy): Mutant<Results> {
  return mutant(
    "RES-08",
    `keeps-old-${setting.toLowerCase()}`,
    `applies ${setting} only when a result is written`,
    (sound, context) => {
      const first = firstPolicies.get(context.signal) ?? policyOf(context);
      firstPolicies.set(context.signal, first);
      return under(sound, { ...policyOf(context), [setting]: first[setting] });
    },
  );
}

export const mutants: Mutant<Results>[] = [
  mutant("RES-01", "write-upserts", "reserves by itself when a write finds nothing", (sound) => ({
    write: (scope, binding, envelope) =>
      sound.reserve(scope, binding).then(() => sound.write(scope, binding, envelope)),
  })),
  mutant(
    "RES-01",
    "reservation-slides",
    "counts the expiry from the latest reservation",
    (sound, context) => ({
      reserve: async (scope, binding) => ({
        ...(await sound.reserve(scope, binding)),
        expiresAt: new Date(
          context.clock.now().getTime() + policyOf(context).retentionMs,
        ).toISOString(),
      }),
    }),
  ),
  ...["envelope", "callId", "sessionId"].map((field) =>
    mutant(
      "RES-02",
      `ignores-${field.toLowerCase()}`,
      `takes a write with another ${field} for a replay`,
      (sound) => ({
        write: (...args) =>
          sound.write(...args).catch(onRefusal("conflict", () => ({ replayed: true }), field)),
      }),
    ),
  ),
  mutant("RES-02", "unlocked-write", "checks that there is no payload, then writes", (sound) => ({
    async write(scope, binding, envelope) {
      const { status } = await sound.read(scope, binding);
      await roundTrip();
      const written = sound.write(scope, binding, envelope);
      return status === "reserved"
        ? written.then(accepted, onRefusal("conflict", accepted))
        : written;
    },
  })),
  mutant("RES-03", "counts-characters", "measures a string's length", (sound, context) => ({
    async write(scope, binding, envelope) {
      if (JSON.stringify(envelope).length > policyOf(context).maxBytes)
        throw codedError("invalid_input");
      return under(sound, { ...policyOf(context), maxBytes: 4_000_000 }).write(
        scope,
        binding,
        envelope,
      );
    },
  })),
  mutant("RES-03", "open-envelope", "drops unknown fields in silence", (sound) => ({
    write: (scope, binding, { content, finishReason }) =>
      sound.write(scope, binding, { content, finishReason }),
  })),
  readIgnores("sessionId"),
  readIgnores("callId"),
  readsAs("reserved", "missing"),
  readsAs("expired", "missing"),
  readsAs("erased", "expired"),
  mutant("RES-06", "late-write-lands", "does not look for an erasure when it writes", (sound) => ({
    write: (...args) => sound.write(...args).catch(onRefusal("erased", accepted)),
  })),
  mutant("RES-06", "erasure-misses-cache", "erases the table but not its cache", (sound) =>
    servesAnyway(sound, "erased"),
  ),
  mutant("RES-06", "erases-every-session", "ignores the selector", (sound) => ({
    erase: (scope) => sound.erase(scope, { kind: "all" }),
  })),
  mutant("RES-07", "expiry-left-to-sweep", "serves a payload until it is swept", (sound) => {
    const copies = new Map<string, ResultEnvelope>();
    const sweep = (limit: number): Promise<number> =>
      sound.sweep(limit).finally(() => copies.clear());
    return { ...servesAnyway(sound, "expired", copies), sweep };
  }),
  mutant("RES-07", "sweep-without-limit", "removes all and reports at most its limit", (sound) => ({
    sweep: async (limit) => Math.min(limit, await sound.sweep(1000)),
  })),
  mutant("RES-07", "sweep-reports-its-limit", "reports the size of its batch", (sound) => ({
    sweep: async (limit) => ((await sound.sweep(limit)) > 0 ? limit : 0),
  })),
  keepsFirst("retentionMs"),
  keepsFirst("maxBytes"),
  mutant(
    "RES-08",
    "expiry-from-todays-policy",
    "stores no expiry, and works it out on each read",
    (sound, context) => ({
      reserve: async (scope, binding) => {
        await under(sound, { ...policyOf(context), retentionMs: 1e11 }).reserve(scope, binding);
        return sound.reserve(scope, binding);
      },
    }),
  ),
  ...contentMutants(shop),
  ...everyStoreMutants(shop, ["read"]),
  ...modelMutants(shop, { cached: "read", shared: "read", caughtBy: {} }),
  ...(await probeMutants("execution-result-store", shop.fixture())),
];
