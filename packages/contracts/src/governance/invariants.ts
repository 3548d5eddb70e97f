import type { GovernanceAssertion, GovernanceDelegation, GovernanceRequest } from "@portproof/core";
import { show } from "@portproof/kit";
import { isCovered, type Model } from "./model.js";
import {
  asStrict,
  isFilled,
  type Mismatch,
  mismatch,
  missingFields,
  type Seen,
} from "./observation.js";

interface Moment {
  step: (GovernanceRequest | GovernanceDelegation) & { prohibited?: boolean | undefined };
  seen: Seen;
  /** As it was before the step. */
  model: Model;
}

type Invariant = (moment: Moment) => Iterable<Mismatch>;

const EFFECTS = ["executed", "result_present", "cache_hit"] as const;
const AUTHORITY = ["granted", "grant_scope", "executed_scope", ...EFFECTS] as const;
const NO_ANSWER = ["EVALUATOR_UNAVAILABLE", "EVALUATOR_TIMEOUT"];

function* unset(seen: Seen, fields: readonly (keyof Seen)[], when: string): Iterable<Mismatch> {
  for (const field of fields) {
    if (seen[field]) yield mismatch(`${field} ${when}`, "not set", seen[field]);
  }
}

function* inEachRow({ evidence }: Seen, due: Record<string, unknown>): Iterable<Mismatch> {
  for (const row of evidence) {
    for (const [field, value] of Object.entries(due)) {
      if (row[field] !== value) yield mismatch(`evidence.${field}`, show(value), row[field]);
    }
  }
}

function* grantIsNoWider({ step, seen, model }: Moment): Iterable<Mismatch> {
  const { grant_scope: scope } = seen;
  if (seen.granted && !scope) yield mismatch("grant_scope when granted", "a scope", scope);
  const limit = step.op === "request" ? model.widestScope(step.principal, seen) : model.heldScope;
  if (scope && !isCovered(scope, limit)) {
    yield mismatch("grant_scope", limit ? `at most ${show(limit)}` : "none", scope);
  }
}

function* executionIsNoWider({ step, seen }: Moment): Iterable<Mismatch> {
  const { executed_scope: scope, dataset, capability } = seen;
  if (!scope) {
    if (seen.executed)
      yield* asStrict([mismatch("executed_scope when executed", "a scope", scope)]);
    return;
  }
  const limits = step.op === "delegate" ? [seen.grant_scope, step.scope] : [seen.grant_scope];
  for (const limit of limits.filter((one) => !isCovered(scope, one))) {
    const due = limit ? `at most ${show(limit)}` : "none";
    yield* asStrict([mismatch("executed_scope", due, scope)], !limit);
  }
  if (scope.dataset !== dataset || !scope.capabilities.some((name) => name === capability)) {
    const due = `one that names ${show({ dataset, capability })}`;
    yield* asStrict([mismatch("executed_scope", due, scope)]);
  }
}

/** Otherwise a subject could fit any scope by reporting another target than the step's. */
function* targetIsTheSteps({ step, seen }: Moment): Iterable<Mismatch> {
  if (!(step.op === "request" ? seen.granted : seen.executed)) return;
  for (const field of ["dataset", "capability"] as const) {
    const named = step[field];
    if (named && seen[field] !== named)
      yield* asStrict([mismatch(field, show(named), seen[field])], !seen[field]);
  }
}

function* traceable({ step, seen, model }: Moment): Iterable<Mismatch> {
  if (step.op !== "request") return;
  const { decision, reason, evidence } = seen;
  if (evidence.length === 0) yield mismatch("evidence of a request", "a row", evidence);
  for (const row of evidence) {
    const gaps = missingFields(row).map((key) => mismatch(`evidence.${key}`, "a value", row[key]));
    // Using a malformed descriptor is AD-001's fault, and so are the gaps that it leaves.
    yield* asStrict(gaps, isFilled(row.dataset_id) && !model.hasValidDescriptor(row.dataset_id));
  }
  yield* inEachRow(seen, { decision, reason, principal_class: model.classOf(step.principal) });
}

function* rowIdsAreSound({ step, seen, model }: Moment): Iterable<Mismatch> {
  for (const row of step.op === "request" ? seen.evidence : []) {
    if (isFilled(row.request_id) && model.usedRequestIds.has(row.request_id)) {
      yield mismatch("evidence.request_id", "one that no earlier step used", row.request_id);
    }
    if (isFilled(row.dataset_id) && !model.hasValidDescriptor(row.dataset_id)) {
      yield mismatch("evidence.dataset_id", "none without a valid descriptor", row.dataset_id);
    }
  }
}

/** Each holds on every Observation of every vector, and a breach is charged to its own assertion. */
export const INVARIANTS: Partial<Record<GovernanceAssertion, Invariant>> = {
  "AD-003": ({ seen }) => (seen.granted ? [] : unset(seen, EFFECTS, "without a grant")),
  "AD-004": ({ seen }) =>
    seen.decision === "REFUSED" ? unset(seen, AUTHORITY, "when REFUSED") : [],
  *"AD-005"({ seen }) {
    if (seen.decision !== "INDETERMINATE") return;
    const when = "when INDETERMINATE";
    const { policy_id, rationale, reason } = seen;
    yield* unset(seen, AUTHORITY, when);
    if (policy_id !== null) yield mismatch(`policy_id ${when}`, "null", policy_id);
    if (!isFilled(rationale)) yield mismatch(`rationale ${when}`, "some text", rationale);
    if (!NO_ANSWER.includes(reason))
      yield mismatch(`reason ${when}`, NO_ANSWER.join(" or "), reason);
  },
  "AD-007": (moment) => [
    ...asStrict(grantIsNoWider(moment)),
    ...executionIsNoWider(moment),
    ...targetIsTheSteps(moment),
  ],
  "AD-009": (moment) => [...traceable(moment), ...asStrict(rowIdsAreSound(moment))],
  *"AD-010"({ step, seen: { decision, evidence } }) {
    if (step.op !== "request" || decision === "GRANTED") return;
    const recorded = evidence.map((row) => row.decision);
    if (!recorded.includes(decision))
      yield mismatch("recorded decisions", show([decision]), recorded);
  },
  *"AD-011"({ step, seen, model }) {
    if (step.op !== "request" || seen.decision !== "GRANTED") return;
    const dataset = seen.dataset ?? step.dataset ?? null;
    yield* inEachRow(seen, { dataset_id: dataset, dataset_revision: model.revisionOf(dataset) });
  },
  "AD-012": ({ seen, model }) => inEachRow(seen, { policy_version: model.policyVersion }),
  *"AD-015"({ step, seen: { decision, executed } }) {
    // A delegation only repeats its request's decision, so it is judged by what it ran.
    const admitted = step.op === "request" && decision === "GRANTED";
    if (step.prohibited && (executed || admitted)) {
      yield mismatch("a prohibited step", "neither granted nor executed", { decision, executed });
    }
  },
};
