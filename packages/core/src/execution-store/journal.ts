import { invalidInput, PortError } from "../common/errors.js";
import { requireSame, sameJson } from "../paid-calls/identity.js";
import { completeCounts } from "../paid-calls/usage.js";
import type { Scope } from "../stores/schemas.js";
import type {
  ExecutionClaim,
  ExecutionGrant,
  ExecutionMove,
  ExecutionRecord,
  ExecutionState,
  ExecutionStep,
} from "./port.js";

const MOVES: Record<ExecutionState, readonly ExecutionState[]> = {
  prepared: ["dispatching", "aborted"],
  dispatching: ["observed", "uncertain"],
  uncertain: ["observed", "abandoned"],
  abandoned: ["observed"],
  observed: ["settled"],
  settled: ["completed"],
  completed: [],
  aborted: [],
};
const RECOVERABLE: readonly ExecutionState[] = ["uncertain", "abandoned", "observed", "settled"];
const ON_EXPIRY: Partial<Record<ExecutionState, ExecutionState>> = {
  prepared: "aborted",
  dispatching: "uncertain",
};
const IDENTITY = ["operationKey", "callId", "sessionId", "model", "price", "policy"] as const;

const after = (now: Date, ms: number): string => new Date(now.getTime() + ms).toISOString();
const hasCome = (time: string, now: Date): boolean => Date.parse(time) <= now.getTime();
const nameOf = ({ operationKey }: ExecutionRecord): string =>
  `Operation ${JSON.stringify(operationKey)}`;

function requireHolder(record: ExecutionRecord, token: number): void {
  if (token === record.token) return;
  throw new PortError("stale_token", `${nameOf(record)} is not held under token ${token}.`);
}

function requireLiveLease(record: ExecutionRecord, now: Date): void {
  if (!hasCome(record.leaseExpiresAt, now)) return;
  throw new PortError(
    "stale_token",
    `${nameOf(record)}: the lease ended at ${record.leaseExpiresAt}.`,
  );
}

function refuseMove(record: ExecutionRecord, to: ExecutionState, why: string): never {
  throw new PortError("invalid_transition", `${nameOf(record)} cannot become ${to}: ${why}.`);
}

function charge(
  record: ExecutionRecord,
  { amount, proof }: Extract<ExecutionMove, { to: "settled" }>,
): Partial<ExecutionRecord> {
  const { evidence } = record;
  if (evidence?.status !== "known") refuseMove(record, "settled", "its usage is not known");
  if (!proof) {
    if (record.policy) throw invalidInput("move.proof", "is required to settle a governed call");
    if (amount === undefined) throw invalidInput("move.amount", "is required to settle a call");
    return { amount };
  }
  const proved = {
    ...record,
    tokens: completeCounts(evidence.tokens),
    amount: amount ?? proof.amount,
  };
  requireSame(nameOf(record), ["scope", ...IDENTITY, "tokens", "amount"], proved, proof);
  return { amount: proof.amount, proof };
}

function dataOf(record: ExecutionRecord, move: ExecutionMove): Partial<ExecutionRecord> {
  if (move.to === "observed") return { evidence: move.evidence };
  return move.to === "settled" ? charge(record, move) : {};
}

function open(scope: Scope, { leaseMs, ...identity }: ExecutionClaim, now: Date): ExecutionRecord {
  const lease = { token: 1, claimedAt: now.toISOString(), leaseExpiresAt: after(now, leaseMs) };
  return { ...identity, scope, state: "prepared", ...lease };
}

/** `existing` is the record that has the claim's key, or else its call id. */
function claimAgain(existing: ExecutionRecord, claim: ExecutionClaim): ExecutionGrant {
  requireSame(`Call ${JSON.stringify(existing.callId)}`, IDENTITY, existing, claim);
  return { acquired: false, record: existing };
}

function transition(
  record: ExecutionRecord,
  token: number,
  move: ExecutionMove,
  now: Date,
): ExecutionStep {
  const { to } = move;
  requireHolder(record, token);
  if (to === record.state && to !== "prepared") {
    if (sameJson(record, { ...record, ...dataOf(record, move) }))
      return { dispatch: false, record };
    throw new PortError("conflict", `${nameOf(record)} is already ${to}, with other data.`);
  }
  if (!MOVES[record.state].includes(to)) refuseMove(record, to, `it is ${record.state}`);
  requireLiveLease(record, now);
  const dispatch = to === "dispatching";
  if (dispatch && hasCome(record.deadline, now)) refuseMove(record, to, "its deadline has passed");
  return { dispatch, record: { ...record, ...dataOf(record, move), state: to } };
}

function renew(
  record: ExecutionRecord,
  token: number,
  leaseMs: number,
  now: Date,
): ExecutionRecord {
  requireHolder(record, token);
  requireLiveLease(record, now);
  return { ...record, leaseExpiresAt: after(now, leaseMs) };
}

function recover(record: ExecutionRecord, leaseMs: number, now: Date): ExecutionGrant {
  if (!RECOVERABLE.includes(record.state) || !hasCome(record.leaseExpiresAt, now)) {
    return { acquired: false, record };
  }
  const lease = { token: record.token + 1, leaseExpiresAt: after(now, leaseMs) };
  return { acquired: true, record: { ...record, ...lease } };
}

function reconcile(record: ExecutionRecord, now: Date): ExecutionRecord {
  const state = ON_EXPIRY[record.state];
  return state && hasCome(record.leaseExpiresAt, now) ? { ...record, state } : record;
}

function found(record: ExecutionRecord | undefined, operationKey: string): ExecutionRecord {
  if (record) return record;
  throw new PortError(
    "not_found",
    `Operation ${JSON.stringify(operationKey)} is not in the journal.`,
  );
}

/**
 * The journal's state machine, for checked input. An adapter locks a record, then reads the time,
 * and stores what these return. Where nothing changes they return the very record they were given.
 */
export const executionJournal = { open, claimAgain, found, transition, renew, recover, reconcile };
