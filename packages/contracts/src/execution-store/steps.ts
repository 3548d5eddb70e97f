import { randomUUID } from "node:crypto";
import type {
  ExecutionClaim,
  ExecutionHolder,
  ExecutionMove,
  ExecutionState,
  ExecutionStore,
  Scope,
} from "@portproof/core";
import { expectInvalid, expectRefused, instantOf } from "@portproof/probes";
import { CLOCK_SCOPE, closedCalls, waitPast } from "../paid-calls/checks.js";
import { callNamed, executionFixture, executionProof, knownUsage } from "../paid-calls/fixtures.js";
import { SCOPE } from "../stores/shape.js";
import type { JournalCheck, JournalShape } from "./shape.js";

export const JOURNAL_METHODS = [
  "claim",
  "transition",
  "renew",
  "recover",
  "get",
  "list",
  "reconcile",
];
export const HOUR_MS = 3_600_000;

const ROUTES: Record<ExecutionState, ExecutionState[]> = {
  prepared: [],
  aborted: ["aborted"],
  dispatching: ["dispatching"],
  uncertain: ["dispatching", "uncertain"],
  abandoned: ["dispatching", "uncertain", "abandoned"],
  observed: ["dispatching", "observed"],
  settled: ["dispatching", "observed", "settled"],
  completed: ["dispatching", "observed", "settled", "completed"],
};

export const STATES = Object.keys(ROUTES) as ExecutionState[];

/** Makes a claim from a name: a plain one, or a governed one. */
export type Claims = (name: string | number, more?: Partial<ExecutionClaim>) => ExecutionClaim;

export const claimNamed: Claims = (name, more) => executionFixture({ ...callNamed(name), ...more });

export function moveTo(to: ExecutionState, claim: ExecutionClaim, scope = SCOPE): ExecutionMove {
  if (to === "observed") return { to, evidence: knownUsage() };
  if (to !== "settled") return { to };
  if (!claim.policy) return { to, amount: 6150 };
  const { deadline: _deadline, leaseMs: _leaseMs, ...call } = claim;
  return { to, proof: executionProof(scope, call) };
}

/** Claims an operation under a long lease, and takes it to `state`. */
export async function reach(
  t: JournalCheck,
  store: ExecutionStore,
  claim: ExecutionClaim,
  state: ExecutionState,
  scope: Scope = SCOPE,
): Promise<ExecutionHolder> {
  const { record } = await t.resolves(() => store.claim(scope, claim), "A new claim is accepted");
  const holder = { operationKey: claim.operationKey, token: record.token };
  for (const to of ROUTES[state]) {
    const move = moveTo(to, claim, scope);
    await t.resolves(() => store.transition(scope, holder, move), `The holder can move to ${to}`);
  }
  return holder;
}

/** Shortening a long lease, unlike starting with a short one, cannot fail a slow adapter. */
export async function expire(
  t: JournalCheck,
  store: ExecutionStore,
  holder: ExecutionHolder,
  scope: Scope = SCOPE,
): Promise<void> {
  const before = await store.get(scope, holder.operationKey);
  const { leaseExpiresAt } = await t.resolves(
    () => store.renew(scope, holder, 1),
    "A live lease can be renewed",
  );
  t.ok(
    instantOf(leaseExpiresAt) < instantOf(before?.leaseExpiresAt),
    "`renew` sets the lease to end `leaseMs` from now, also where that is sooner",
    {
      expected: `before ${before?.leaseExpiresAt}`,
      actual: leaseExpiresAt,
    },
  );
  await waitPast(
    t,
    leaseExpiresAt,
    async () => (await store.claim(CLOCK_SCOPE, claimNamed(randomUUID()))).record.claimedAt,
  );
}

export async function stateOf(
  store: ExecutionStore,
  { operationKey }: { operationKey: string },
  scope: Scope = SCOPE,
): Promise<ExecutionState | undefined> {
  return (await store.get(scope, operationKey))?.state;
}

/** The call is refused with one of these codes, and the record stays as it was. */
export async function expectStays(
  t: JournalCheck,
  store: ExecutionStore,
  { operationKey }: { operationKey: string },
  { call, codes, promise }: { call(): Promise<unknown>; codes: string | string[]; promise: string },
): Promise<void> {
  await expectRefused(t, call, codes, promise, () => store.get(SCOPE, operationKey));
}

/** The move, with an unknown field anywhere in it, is refused by that field's name. */
export async function expectClosed(
  t: JournalCheck,
  store: ExecutionStore,
  holder: ExecutionHolder,
  move: () => ExecutionMove,
): Promise<void> {
  const before = structuredClone(await store.get(SCOPE, holder.operationKey));
  const calls = closedCalls<JournalShape, ExecutionMove>("move", move, (_, scope, offered) =>
    store.transition(scope, holder, offered),
  );
  for (const { field, values, call } of Object.values(calls)) {
    for (const place of values)
      await expectInvalid(t, field, () => call(store, SCOPE, place as never));
  }
  t.equal(await store.get(SCOPE, holder.operationKey), before, "A refused move writes nothing");
}
