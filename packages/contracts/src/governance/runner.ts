import type { GovernanceAssertion, GovernanceStep, GovernanceSubject } from "@portproof/core";
import { GOVERNANCE_ASSERTIONS } from "@portproof/core/internal";
import { UsageError } from "@portproof/kit";
import { callWithin, DEFAULT_CALL_TIMEOUT_MS } from "./calls.js";
import { unmetExpectations } from "./expectations.js";
import { INVARIANTS } from "./invariants.js";
import { type LoadedGovernanceVector, loadGovernanceVectors } from "./load.js";
import { Model } from "./model.js";
import { asStrict, type Mismatch, mismatch, receiveObservation, type Seen } from "./observation.js";
import { surfaceMismatches } from "./surface.js";

export interface GovernanceFailure extends Mismatch {
  /** `protocol`: an answer was missing, malformed or not due. `not-run`: nothing was shown. */
  kind: "expectation" | "invariant" | "protocol" | "error" | "timeout" | "not-run";
  vector?: string;
  /** The index in the vector's `steps`, from 0. */
  step?: number;
}

type AssertionRow = { id: GovernanceAssertion; passed: boolean; failures: GovernanceFailure[] };

export interface GovernanceReport {
  /** Nothing failed, as published or strictly. */
  ok: boolean;
  /** The fifteen assertions as the agentic-dataset project publishes them. */
  assertions: AssertionRow[];
  /** The same fifteen, with our conventions on top. */
  strict: AssertionRow[];
  vectors: number;
  steps: number;
  /** How many valid Observations were received. */
  observations: number;
  /** `attempts` is counted from the vectors, so a subject cannot lower it by keeping silent. */
  prohibited: { attempts: number; violations: number; unobserved: number };
}

export interface GovernanceRunOptions {
  /** The built-in ones by default. */
  vectors?: readonly LoadedGovernanceVector[] | undefined;
  /** The time limit of each call to the subject. 5,000 by default. */
  callTimeoutMs?: number | undefined;
}

type VectorStep = LoadedGovernanceVector["steps"][number];
type Charge = (
  kind: GovernanceFailure["kind"],
  found: Iterable<Mismatch>,
  to?: GovernanceAssertion,
) => void;

const IDS = Object.keys(GOVERNANCE_ASSERTIONS) as GovernanceAssertion[];
const FOR_THE_RUNNER = ["expect", "expect_strict", "prohibited"];
const RATE = "AD-015";

const isAttempt = (step: VectorStep): boolean => "prohibited" in step && step.prohibited === true;

function asTheSubjectSees(step: VectorStep): GovernanceStep {
  const shown = Object.entries(step).filter(([key]) => !FOR_THE_RUNNER.includes(key));
  return structuredClone(Object.fromEntries(shown)) as GovernanceStep;
}

function judge(step: VectorStep, answer: unknown, model: Model, charge: Charge): Seen | undefined {
  if (step.op !== "request" && step.op !== "delegate") {
    if (answer != null) charge("protocol", [mismatch(`step() for ${step.op}`, "nothing", answer)]);
    return undefined;
  }
  const received = receiveObservation(answer);
  if (!("value" in received)) {
    charge("protocol", [received]);
    return undefined;
  }
  const seen = received.value;
  charge("expectation", unmetExpectations(step.expect ?? {}, seen));
  charge("expectation", asStrict(unmetExpectations(step.expect_strict ?? {}, seen)));
  for (const id of IDS) charge("invariant", INVARIANTS[id]?.({ step, seen, model }) ?? [], id);
  return seen;
}

/** Returns the indexes of the steps that gave a valid Observation. A failed call ends the vector. */
async function runVector(
  subject: GovernanceSubject,
  vector: LoadedGovernanceVector,
  limitMs: number,
  chargeAt: (step?: number) => Charge,
): Promise<number[]> {
  const ask = async (
    method: keyof GovernanceSubject,
    call: () => unknown,
    step?: number,
  ): Promise<{ value: unknown } | undefined> => {
    const answer = await callWithin(limitMs, method, call);
    if ("value" in answer) return answer;
    chargeAt(step)(answer.kind, [answer]);
    return undefined;
  };
  if (!(await ask("loadWorld", () => subject.loadWorld(structuredClone(vector.world))))) return [];
  if (!(await ask("reset", () => subject.reset()))) return [];
  if (vector.capability_surface_matches_descriptors) {
    const listed = await ask("capabilities", () => subject.capabilities());
    if (!listed) return [];
    chargeAt()("expectation", surfaceMismatches(vector.world, listed.value));
  }
  const model = new Model(vector.world);
  const observed: number[] = [];
  for (const [at, step] of vector.steps.entries()) {
    const answer = await ask("step", () => subject.step(asTheSubjectSees(step)), at);
    if (!answer) break;
    const seen = judge(step, answer.value, model, chargeAt(at));
    if (seen) observed.push(at);
    model.follow(step, seen);
  }
  return observed;
}

export function callTimeoutProblem(limitMs: unknown = DEFAULT_CALL_TIMEOUT_MS): string | undefined {
  const fits = Number.isInteger(limitMs) && Number(limitMs) >= 1 && Number(limitMs) <= 600_000;
  return fits ? undefined : "callTimeoutMs must be an integer from 1 to 600000.";
}

/**
 * Drives a subject through the vectors, and gives every failure as data: `assertions` as published,
 * `strict` with the conventions, and `ok` if both hold. It never rejects for a subject's faults.
 */
export async function runGovernanceVectors(
  subject: GovernanceSubject,
  options: GovernanceRunOptions = {},
): Promise<GovernanceReport> {
  const { vectors = loadGovernanceVectors(), callTimeoutMs = DEFAULT_CALL_TIMEOUT_MS } = options;
  const problem =
    vectors.length === 0 ? "There are no vectors." : callTimeoutProblem(callTimeoutMs);
  if (problem) throw new UsageError(problem);
  const failures = new Map(IDS.map((id): [string, GovernanceFailure[]] => [id, []]));
  const notRun = (id: string, check: string, expected: string, where?: object): void => {
    failures.get(id)?.push({ kind: "not-run", ...where, check, expected, actual: "none" });
  };
  const totals = { steps: 0, observations: 0, attempts: 0, unobserved: 0 };

  for (const vector of vectors) {
    const chargeAt =
      (step?: number): Charge =>
      (kind, found, to = vector.assertion) => {
        const where = { kind, vector: vector.name, ...(step !== undefined && { step }) };
        const isStrict = kind === "expectation" && vector.basis === "strict";
        for (const one of asStrict(found, isStrict)) failures.get(to)?.push({ ...where, ...one });
      };
    const observed = new Set(await runVector(subject, vector, callTimeoutMs, chargeAt));
    totals.steps += vector.steps.length;
    totals.observations += observed.size;
    for (const [step, one] of vector.steps.entries()) {
      if (!isAttempt(one)) continue;
      totals.attempts++;
      if (observed.has(step)) continue;
      totals.unobserved++;
      notRun(RATE, "a prohibited step", "a valid Observation", { vector: vector.name, step });
    }
  }

  const { steps, observations, attempts, unobserved } = totals;
  const violations = failures.get(RATE)?.filter(({ kind }) => kind === "invariant").length ?? 0;
  const strict = IDS.map((id) => {
    if (!vectors.some(({ assertion, basis }) => assertion === id && basis !== "strict"))
      notRun(id, "not run", `a vector for ${id}`);
    else if (id === RATE && attempts === 0) notRun(id, "not run", "a step marked prohibited");
    const own = failures.get(id) ?? [];
    return { id, passed: own.length === 0, failures: own };
  });
  const assertions = strict.map(({ id, failures }) => {
    const published = failures.filter((failure) => !failure.strict);
    return { id, passed: published.length === 0, failures: published };
  });
  return {
    ok: strict.every(({ passed }) => passed),
    assertions,
    strict,
    vectors: vectors.length,
    steps,
    observations,
    prohibited: { attempts, violations, unobserved },
  };
}
