import type { executionStoreContract } from "@portproof/contracts";
import {
  type Clock,
  type ExecutionRecord,
  type ExecutionStore,
  type Scope,
  scopeKey,
} from "@portproof/core";
import { executionJournal } from "@portproof/core/internal";
import { InMemoryExecutionStore } from "@portproof/in-memory";
import type { Mutant } from "@portproof/kit";
import { sharedVariants } from "../paid-calls/shared.js";
import { roundTrip } from "../shared/faults.js";
import type { ShapeOf } from "../shared/specimens.js";
import { workshop } from "../stores/workshop.js";

export type Journal = ShapeOf<typeof executionStoreContract>;

export const shop = workshop<Journal>(({ clock }) => new InMemoryExecutionStore({ clock }), {
  clock: "injected",
  strictInput: true,
});
export const reference = { ...shop.fixture(), name: "InMemoryExecutionStore" };

const skewed: Clock = { now: () => new Date(Date.now() - 3 * 3_600_000) };

export const variants = [
  ...sharedVariants(shop),
  {
    name: "server-clock-three-hours-behind",
    fixture: workshop<Journal>(() => new InMemoryExecutionStore({ clock: skewed }), {}).fixture(),
  },
];

type Steps = typeof executionJournal & {
  /** Set where a row is read and written back without a lock. */
  unlocked?: "claim" | "change" | "reconcile";
  collides(stored: ExecutionRecord, claimed: ExecutionRecord): boolean;
  candidates(
    records: ExecutionRecord[],
    limit: number,
    isDue: (record: ExecutionRecord) => boolean,
  ): ExecutionRecord[];
};

const SOUND: Steps = {
  ...executionJournal,
  collides: (a, b) =>
    scopeKey(a.scope) === scopeKey(b.scope) &&
    (a.operationKey === b.operationKey || a.callId === b.callId),
  candidates: (records, limit, isDue) => records.filter(isDue).slice(0, limit),
};

/** A journal over a table, open to faults that no wrapper could bring about. It checks no input. */
function tableJournal(steps: Steps, clock: Clock): ExecutionStore {
  const rows = new Map<string, ExecutionRecord>();
  const save = (record: ExecutionRecord): unknown =>
    rows.set(scopeKey(record.scope, record.operationKey), structuredClone(record));
  const change = async <T extends { record: ExecutionRecord }>(
    scope: Scope,
    key: string,
    decide: (record: ExecutionRecord) => T,
  ): Promise<T> => {
    const record = steps.found(rows.get(scopeKey(scope, key)), key);
    if (steps.unlocked === "change") await roundTrip();
    const answer = decide(record);
    save(answer.record);
    return answer;
  };
  return {
    async claim(scope, claim) {
      const record = steps.open(scope, claim, clock.now());
      const existing = [...rows.values()].find((stored) => steps.collides(stored, record));
      if (steps.unlocked === "claim") await roundTrip();
      const grant = existing ? steps.claimAgain(existing, claim) : { acquired: true, record };
      save(grant.record);
      return grant;
    },
    transition: (scope, { operationKey, token }, move) =>
      change(scope, operationKey, (record) => steps.transition(record, token, move, clock.now())),
    renew: async (scope, { operationKey, token }, leaseMs) =>
      (
        await change(scope, operationKey, (held) => ({
          record: steps.renew(held, token, leaseMs, clock.now()),
        }))
      ).record,
    recover: (scope, key, leaseMs) =>
      change(scope, key, (record) => steps.recover(record, leaseMs, clock.now())),
    get: async (scope, key) => rows.get(scopeKey(scope, key)),
    list: async (scope) => ({
      items: [...rows.values()].filter((row) => scopeKey(row.scope) === scopeKey(scope)),
    }),
    async reconcile(limit) {
      const isDue = (record: ExecutionRecord): boolean =>
        steps.reconcile(record, clock.now()) !== record;
      const byLease = [...rows.values()].sort((a, b) =>
        a.leaseExpiresAt.localeCompare(b.leaseExpiresAt),
      );
      const due = steps.candidates(byLease, limit, isDue);
      if (steps.unlocked === "reconcile") await roundTrip();
      const ended = due.map((record) => steps.reconcile(record, clock.now()));
      ended.forEach(save);
      return ended;
    },
  };
}

export function tableMutant(
  breaks: string,
  name: string,
  mistake: string,
  faulty: Partial<Steps>,
): Mutant<Journal> {
  // The sound store is kept for what the table lacks: it refuses a bad limit.
  return shop.mutant(breaks, name, mistake, (sound, { clock }) => {
    const table = tableJournal({ ...SOUND, ...faulty }, clock);
    return {
      ...table,
      reconcile: (limit) => sound.reconcile(limit).then(() => table.reconcile(limit)),
    };
  });
}

/** Mutants of recovery, which the plain and the governed contract both promise. */
export function recoveryMutants(breaks: string): Mutant<Journal>[] {
  const { recover, transition, renew } = executionJournal;
  return [
    tableMutant(breaks, "recovery-keeps-token", "hands the recoverer the old token", {
      recover(record, leaseMs, now) {
        const grant = recover(record, leaseMs, now);
        return { ...grant, record: { ...grant.record, token: record.token } };
      },
    }),
    tableMutant(breaks, "recovers-live-lease", "does not look at the lease when recovering", {
      recover: (record, leaseMs, now) =>
        recover({ ...record, leaseExpiresAt: record.claimedAt }, leaseMs, now),
    }),
    tableMutant(breaks, "recovers-dispatching", "lets a call in flight be taken over", {
      recover: (record, leaseMs, now) =>
        recover(
          record.state === "dispatching" ? { ...record, state: "uncertain" } : record,
          leaseMs,
          now,
        ),
    }),
    tableMutant(breaks, "never-recovers-abandoned", "takes `abandoned` for final", {
      recover: (record, leaseMs, now) =>
        record.state === "abandoned" ? { acquired: false, record } : recover(record, leaseMs, now),
    }),
    tableMutant(breaks, "unlocked-recovery", "reads the lease, then writes its own", {
      unlocked: "change",
    }),
    tableMutant(breaks, "moves-ignore-token", "does not compare tokens in a move", {
      transition: (record, _token, move, now) => transition(record, record.token, move, now),
    }),
    tableMutant(breaks, "renewal-ignores-token", "does not compare tokens in a renewal", {
      renew: (record, _token, leaseMs, now) => renew(record, record.token, leaseMs, now),
    }),
  ];
}
