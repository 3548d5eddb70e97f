import type { ExecutionState } from "@portproof/core";
import { executionJournal } from "@portproof/core/internal";
import type { Mutant } from "@portproof/kit";
import { sharedMutants } from "../paid-calls/shared.js";
import { roundTrip } from "../shared/faults.js";
import { yearsMutant } from "../stores/limit-faults.js";
import { queue } from "../stores/workshop.js";
import { type Journal, tableMutant as mutant, recoveryMutants, shop } from "./shop.js";

const { claimAgain, transition, reconcile, renew } = executionJournal;
const FOREVER = "9999-01-01T00:00:00.000Z";

function allows(from: ExecutionState, to: ExecutionState): Mutant<Journal> {
  return mutant("EXE-03", `allows-${from}-to-${to}`, "has a move that the table lacks", {
    transition: (record, token, move, now) =>
      record.state === from && move.to === to
        ? { dispatch: to === "dispatching", record: { ...record, state: to } }
        : transition(record, token, move, now),
  });
}

export const mutants: Mutant<Journal>[] = [
  mutant("EXE-01", "looks-then-inserts", "checks for the key, then inserts", { unlocked: "claim" }),
  mutant("EXE-01", "retry-acquires", "tells a retry of a prepared call that it acquired it", {
    claimAgain: (record, claim) => ({
      ...claimAgain(record, claim),
      acquired: record.state === "prepared",
    }),
  }),
  mutant("EXE-01", "claim-upserts", "lets a repeated claim overwrite the deadline", {
    claimAgain: (record, claim) => claimAgain({ ...record, deadline: claim.deadline }, claim),
  }),
  shop.mutant(
    "EXE-01",
    "takes-over-by-time-out",
    "hands an expired call to the next claimant",
    (sound, { clock }) => ({
      async claim(scope, claim) {
        const { acquired, record } = await sound.claim(scope, claim);
        return { acquired: acquired || new Date(record.leaseExpiresAt) <= clock.now(), record };
      },
    }),
  ),
  ...(["callId", "sessionId", "model", "price"] as const).map((field) =>
    mutant("EXE-02", `ignores-${field.toLowerCase()}`, `does not compare ${field}`, {
      claimAgain: (record, claim) => claimAgain(record, { ...claim, [field]: record[field] }),
    }),
  ),
  mutant("EXE-02", "compares-price-version", "takes two prices of one version for the same", {
    claimAgain: (record, claim) =>
      claimAgain(record, { ...claim, price: { ...record.price, version: claim.price.version } }),
  }),
  mutant("EXE-02", "call-id-not-unique", "has no unique index on the call id", {
    collides: (a, b) =>
      a.operationKey === b.operationKey &&
      a.scope.uid === b.scope.uid &&
      a.scope.org === b.scope.org,
  }),
  mutant("EXE-02", "unique-over-all-scopes", "has unique indexes without the scope", {
    collides: (a, b) => a.operationKey === b.operationKey || a.callId === b.callId,
  }),
  allows("uncertain", "dispatching"),
  allows("dispatching", "aborted"),
  allows("observed", "completed"),
  allows("completed", "uncertain"),
  mutant("EXE-03", "abandoned-is-final", "refuses usage that comes late", {
    transition: (record, ...rest) =>
      transition(
        record.state === "abandoned" && rest[1].to === "observed"
          ? { ...record, state: "aborted" }
          : record,
        ...rest,
      ),
  }),
  mutant("EXE-03", "replay-dispatches", "tells a replay to dispatch too", {
    transition: (record, token, move, now) => ({
      ...transition(record, token, move, now),
      dispatch: move.to === "dispatching",
    }),
  }),
  mutant("EXE-03", "refuses-replay", "takes a repeated move for an illegal one", {
    transition: (record, token, move, now) =>
      transition(
        record.state === move.to ? { ...record, state: "aborted" } : record,
        token,
        move,
        now,
      ),
  }),
  mutant("EXE-03", "unlocked-move", "reads the state, then writes the next", {
    unlocked: "change",
  }),
  mutant("EXE-04", "completion-blanks-evidence", "writes every column in every move", {
    transition: (record, token, move, now) =>
      transition(
        move.to === "completed" ? { ...record, evidence: undefined } : record,
        token,
        move,
        now,
      ),
  }),
  mutant("EXE-04", "replay-replaces", "lets a repeated move overwrite what it stored", {
    transition(record, token, move, now) {
      const { to, ...data } = move;
      return transition(record.state === to ? { ...record, ...data } : record, token, move, now);
    },
  }),
  mutant("EXE-04", "unknown-becomes-zero", "stores usage in columns that default to 0", {
    transition: (record, token, move, now) =>
      transition(
        record,
        token,
        move.to === "observed" && move.evidence.status === "unknown"
          ? { ...move, evidence: { status: "known", tokens: { input: 0, output: 0 } } }
          : move,
        now,
      ),
  }),
  mutant("EXE-04", "settles-any-usage", "settles without looking at the evidence", {
    transition: (record, token, move, now) =>
      record.state === "observed" && move.to === "settled"
        ? { dispatch: false, record: { ...record, state: "settled", amount: move.amount } }
        : transition(record, token, move, now),
  }),
  shop.mutant(
    "EXE-04",
    "amount-defaults-to-zero",
    "settles for 0 if it is given no amount",
    (sound) => ({
      transition: (scope, holder, move) =>
        sound.transition(
          scope,
          holder,
          move.to === "settled" && !move.proof ? { amount: 0, ...move } : move,
        ),
    }),
  ),
  shop.mutant("EXE-04", "ignores-policy", "accepts a policy, and drops it", (sound) => ({
    claim: (scope, claim) => sound.claim(scope, { ...claim, policy: undefined }),
  })),
  mutant("EXE-05", "one-record-per-expiry", "indexes records by the lease's end alone", {
    candidates: (records, limit, isDue) =>
      [...new Map(records.map((one) => [one.leaseExpiresAt, one])).values()]
        .filter(isDue)
        .slice(0, limit),
  }),
  mutant("EXE-05", "requeues-dispatching", "puts an expired call back for another try", {
    reconcile: (record, now) =>
      record.state === "dispatching" && reconcile(record, now) !== record
        ? { ...record, state: "prepared" }
        : reconcile(record, now),
  }),
  mutant("EXE-05", "ends-live-records", "selects on the state alone", {
    reconcile: (record) => reconcile(record, new Date(FOREVER)),
  }),
  mutant("EXE-05", "ends-observed-records", "takes every unfinished record for uncertain", {
    reconcile: (record, now) =>
      reconcile(record.state === "observed" ? { ...record, state: "dispatching" } : record, now),
  }),
  mutant("EXE-05", "no-limit", "ignores the limit", {
    candidates: (records, _, isDue) => records.filter(isDue),
  }),
  mutant("EXE-05", "newest-first", "orders by lease, descending", {
    candidates: (records, limit, isDue) => records.filter(isDue).reverse().slice(0, limit),
  }),
  mutant("EXE-05", "limits-before-filter", "lets records that stay use up the limit", {
    candidates: (records, limit, isDue) => records.slice(0, limit).filter(isDue),
  }),
  mutant("EXE-05", "unlocked-reconcile", "selects expired records without locking them", {
    unlocked: "reconcile",
  }),
  mutant("EXE-05", "moves-ignore-lease", "checks the token but not the lease", {
    transition: (record, token, move) => transition(record, token, move, new Date(0)),
  }),
  mutant("EXE-05", "revives-lease", "renews a lease that is over", {
    renew: (record, ...rest) => renew({ ...record, leaseExpiresAt: FOREVER }, ...rest),
  }),
  mutant("EXE-05", "one-backend-page", "handles 100 records at most, whatever the limit", {
    candidates: (records, limit, isDue) => records.filter(isDue).slice(0, Math.min(limit, 100)),
  }),
  mutant("EXE-05", "32-bit-lease", "keeps a lease in a 32-bit column", {
    renew: (record, token, leaseMs, now) =>
      renew(record, token, Math.min(leaseMs, 2 ** 31 - 1), now),
  }),
  mutant("LIN-01", "renewal-undoes-a-move", "reads a record, and writes all of it back", {
    unlocked: "change",
  }),
  ...recoveryMutants("EXE-06"),
  shop.mutant("EXE-07", "filters-a-page", "filters by state after the limit", (sound) => ({
    async list(scope, { state, ...options } = {}) {
      const page = await sound.list(scope, options);
      return { ...page, items: page.items.filter((record) => !state || record.state === state) };
    },
  })),
  shop.mutant(
    "EXE-07",
    "cursor-drops-state",
    "forgets the state after the first page",
    (sound) => ({
      list: (scope, options) =>
        sound.list(scope, options?.cursor ? { ...options, state: undefined } : options),
    }),
  ),
  shop.mutant(
    "STO-08",
    "lock-in-one-process",
    "guards look-then-insert with a lock in its own memory",
    (sound) => {
      const inTurn = queue();
      return {
        claim: (scope, claim) =>
          inTurn(async () => {
            const acquired = !(await sound.get(scope, claim.operationKey));
            await roundTrip();
            return { ...(await sound.claim(scope, claim)), acquired };
          }),
      };
    },
  ),
  yearsMutant(shop),
  ...sharedMutants(shop, "list"),
];
