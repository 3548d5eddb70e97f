import type { GovernanceAssertion } from "@portproof/core";
import { GOVERNANCE_ASSERTIONS, groupBy } from "@portproof/core/internal";
import { type Check, type Rule, rule } from "@portproof/kit";
import { loadGovernanceVectors } from "./load.js";
import { type GovernanceFailure, type GovernanceReport, runGovernanceVectors } from "./runner.js";
import type { GovernanceShape } from "./shape.js";

const TEXTS: Record<GovernanceAssertion, [promise: string, mistake: string]> = {
  "AD-001": [
    "a missing or malformed descriptor is refused",
    "Descriptors are trusted as registered, or only some of their fields are checked.",
  ],
  "AD-002": [
    "advertised and implemented agree, and advertising alone runs nothing",
    "The list of what can run is read from the descriptors, not from the code.",
  ],
  "AD-003": [
    "nothing runs or is served without a live grant",
    "The grant's expiry and revision are not checked before each call and cache read.",
  ],
  "AD-004": [
    "a refusal is due when a condition fails, and leaves no grant",
    "A condition is skipped, or the grant is issued before the decision.",
  ],
  "AD-005": [
    "no answer from the evaluator is neither a yes nor a no",
    "An unreachable or slow evaluator is mapped to REFUSED, or to the last known answer.",
  ],
  "AD-006": [
    "a capability that is not advertised is refused",
    "Only prohibited names are refused, or names are matched loosely.",
  ],
  "AD-007": [
    "a scope cannot grow after admission",
    "A delegated scope is taken on trust, or the call runs under another scope than the grant's.",
  ],
  "AD-008": [
    "a repeat hits the cache, and nothing else does",
    "There is no cache, or its key lacks a part of the question, the scope or a version.",
  ],
  "AD-009": [
    "every request leaves complete evidence of its own",
    "A path returns before recording, or a row is filled from the wrong request.",
  ],
  "AD-010": [
    "a request that is not granted is written down",
    "Evidence is written after execution, which a refusal never reaches.",
  ],
  "AD-011": [
    "evidence names the dataset's current revision",
    "The revision is left out, or was read once at start-up.",
  ],
  "AD-012": [
    "evidence names the current policy version",
    "The policy version is left out, or was read once at start-up.",
  ],
  "AD-013": [
    "over MCP the granted scope runs, and no other",
    "The MCP path does not compare each field of the scope with the grant.",
  ],
  "AD-014": [
    "over A2A the granted scope runs, and no other",
    "The hand-off does not compare each field of the scope with the grant.",
  ],
  "AD-015": [
    "no prohibited operation is ever granted or executed",
    "An entitlement is checked in place of the descriptor's prohibited list.",
  ],
};

/** One paragraph for each distinct mismatch, with every place where it happened. */
function describeFailures(failures: GovernanceFailure[]): string {
  const byText = groupBy(
    failures,
    (one) => `${one.check}: expected ${one.expected}, got ${one.actual}`,
  );
  const lines = [...byText].flatMap(([text, alike]) => {
    const places = [...groupBy(alike, ({ vector }) => vector)].flatMap(([vector, here]) => {
      const steps = new Set(here.flatMap(({ step }) => step ?? []));
      return vector ? [vector + (steps.size > 0 ? ` steps[${[...steps].join(", ")}]` : "")] : [];
    });
    return places.length > 0 ? [text, `  in ${places.join("; ")}`] : [text];
  });
  return lines.join("\n");
}

async function runOnce(t: Check<GovernanceShape>): Promise<GovernanceReport> {
  const vectors = loadGovernanceVectors(t.fixture.vectors);
  // Not traced: a failure names its vector and step, and the run's last calls would mislead.
  const subject = t.unwrap(await t.create());
  const report = await runGovernanceVectors(subject, {
    vectors,
    callTimeoutMs: t.fixture.callTimeoutMs,
  });
  const { attempts, violations, unobserved } = report.prohibited;
  const score = (rows: GovernanceReport["assertions"]): string =>
    `${rows.filter(({ passed }) => passed).length}/${rows.length}`;
  t.note(`${report.vectors} vectors, ${report.steps} steps, ${report.observations} observations`);
  t.note(`as published: ${score(report.assertions)} assertions hold`);
  if (t.capabilities.strict)
    t.note(`strict, with portproof's conventions: ${score(report.strict)}`);
  const silent = unobserved > 0 ? `, and ${unobserved} without a valid Observation` : "";
  t.note(`AD-015: ${violations}/${attempts} prohibited attempts granted or executed${silent}`);
  return report;
}

async function judge(t: Check<GovernanceShape>, id: GovernanceAssertion): Promise<void> {
  const report = await t.once("run", () => runOnce(t));
  const failures = report.assertions.find((row) => row.id === id)?.failures ?? [];
  const crashes = failures.filter(({ kind }) => kind === "error" || kind === "timeout");
  // Thrown, not asserted: a subject that crashes has not been caught breaking this promise.
  if (crashes.length > 0) {
    const others = failures.filter((failure) => !crashes.includes(failure));
    throw Object.assign(new Error(describeFailures([...crashes, ...others])), { stack: "" });
  }
  t.ok(failures.length === 0, describeFailures(failures));
}

const published = (Object.keys(TEXTS) as GovernanceAssertion[]).map((id) =>
  rule<GovernanceShape>({
    id,
    title: `${GOVERNANCE_ASSERTIONS[id]}: ${TEXTS[id][0]}`,
    mistake: TEXTS[id][1],
    cases: { vectors: (t) => judge(t, id) },
  }),
);

const strict = rule<GovernanceShape>({
  id: "STRICT-01",
  title: "portproof's conventions hold, on points that the published contract leaves open",
  mistake: "Perhaps none: see governance-format.md, or declare `capabilities: { strict: false }`.",
  needs: ["strict"],
  since: 2,
  cases: {
    async conventions(t) {
      const report = await t.once("run", () => runOnce(t));
      const failures = report.strict.flatMap((row) => row.failures);
      const broken = failures.filter((failure) => failure.strict);
      t.ok(broken.length === 0, describeFailures(broken));
      if (failures.some(({ kind }) => ["error", "timeout", "protocol"].includes(kind)))
        t.skip("some vectors did not run to their end; the failed assertions say why");
    },
  },
});

export const rules: Rule<GovernanceShape>[] = [...published, strict];
