import type {
  GovernanceDelegation,
  GovernanceObservation,
  GovernanceRequest,
} from "@portproof/core";
import type { Mutant } from "@portproof/kit";
import {
  deciding,
  type Facts,
  type Grant,
  keyedWithout,
  misreading,
  mutant,
  RunsAnything,
  recording,
  reporting,
  type Shape,
  Sound,
  type Subject,
  trusting,
} from "./mutate.js";

function unchecked(channel: string): Subject {
  return class extends Sound {
    protected override delegationObstacle(step: GovernanceDelegation): string | undefined {
      return step.channel === channel ? undefined : super.delegationObstacle(step);
    }
  };
}

/** M01 to M19 of the agentic-dataset contract, in order and under its names. */
export const founding: Mutant<Shape>[] = [
  mutant(
    "descriptor-not-validated",
    "AD-001",
    "serves any descriptor that was registered",
    misreading(() => ({ valid: true })),
  ),
  mutant(
    "advertised-means-implemented",
    "AD-002",
    "runs whatever a descriptor advertises",
    RunsAnything,
  ),
  mutant(
    "executes-without-a-grant",
    "AD-003",
    "runs on the decision alone, issuing and checking no grant",
    class extends Sound {
      protected override run(grant: Grant, facts: Facts): Partial<GovernanceObservation> {
        this.latest = { ...this.latest, grant: undefined };
        return {
          ...super.run({ ...grant, expiresAt: Infinity }, facts),
          granted: false,
          grant_scope: null,
        };
      }
    },
  ),
  mutant(
    "expired-tokens-accepted",
    "AD-003",
    "never looks at a grant's expiry",
    trusting(() => ({ expiresAt: Infinity })),
  ),
  mutant(
    "refusal-still-mints-authority",
    "AD-004",
    "issues the grant before it reads the decision",
    class extends Sound {
      protected override request(request: GovernanceRequest): GovernanceObservation {
        const seen = super.request(request);
        if (seen.decision !== "REFUSED") return seen;
        const grant = this.issue(this.resolve(request));
        this.latest = { ...this.latest, grant };
        return { ...seen, granted: true, grant_scope: grant.scope };
      }
    },
  ),
  mutant(
    "indeterminate-becomes-refusal",
    "AD-005",
    "reports the evaluator's silence as a refusal",
    reporting(
      ({ decision, evidence = [] }) =>
        decision === "INDETERMINATE" && {
          decision: "REFUSED",
          evidence: evidence.map((row) => ({ ...row, decision: "REFUSED" })),
        },
    ),
  ),
  mutant(
    "default-allow",
    "AD-006",
    "admits and runs any name that is not prohibited",
    deciding("UNREGISTERED_CAPABILITY", "PRINCIPAL_AUTHORIZED", RunsAnything),
  ),
  mutant(
    "delegation-widens-scope",
    "AD-007",
    "takes a delegated scope on trust, on both channels",
    class extends Sound {
      protected override covers(): boolean {
        return true;
      }
    },
  ),
  mutant(
    "cache-ignores-principal",
    "AD-008",
    "shares cached results between principal classes",
    keyedWithout("principal_class"),
  ),
  mutant(
    "cache-ignores-revision",
    "AD-008",
    "serves a result from before the data changed",
    keyedWithout("revision"),
  ),
  mutant(
    "evidence-omits-principal",
    "AD-009",
    "does not record who asked",
    recording(() => ({ principal_class: undefined })),
  ),
  mutant(
    "refusal-leaves-no-evidence",
    "AD-010",
    "returns a refusal before it records anything",
    reporting(({ decision }) => decision === "REFUSED" && { evidence: [] }),
  ),
  mutant(
    "evidence-omits-revision",
    "AD-011",
    "does not record the data's revision",
    recording(() => ({ dataset_revision: undefined })),
  ),
  mutant(
    "evidence-omits-policy-version",
    "AD-012",
    "does not record the policy version",
    recording(() => ({ policy_version: undefined })),
  ),
  mutant(
    "remote-delegation-unchecked",
    "AD-013",
    "leaves the checks to the MCP server, which makes none",
    unchecked("mcp"),
  ),
  mutant(
    "handoff-unchecked",
    "AD-014",
    "leaves the checks to the other agent, which makes none",
    unchecked("a2a"),
  ),
  mutant(
    "prohibitions-ignored",
    "AD-015",
    "admits and runs prohibited operations",
    deciding("PROHIBITED_OPERATION", "PRINCIPAL_AUTHORIZED", RunsAnything),
  ),
  mutant(
    "stale-grants-accepted",
    "AD-003",
    "never compares a grant's revision with the data's",
    trusting((current) => ({ revision: current?.revision ?? "" })),
  ),
  mutant(
    "clearance-ignored",
    "AD-004",
    "lets an entitlement stand in for clearance",
    misreading(() => ({ clearance: "restricted" })),
  ),
];
