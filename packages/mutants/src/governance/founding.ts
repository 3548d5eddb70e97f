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
    "AD-001",
    "descriptor-not-validated",
    "serves any descriptor that was registered",
    misreading(() => ({ valid: true })),
  ),
  mutant(
    "AD-002",
    "advertised-means-implemented",
    "runs whatever a descriptor advertises",
    RunsAnything,
  ),
  mutant(
    "AD-003",
    "executes-without-a-grant",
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
    "AD-003",
    "expired-tokens-accepted",
    "never looks at a grant's expiry",
    trusting(() => ({ expiresAt: Infinity })),
  ),
  mutant(
    "AD-004",
    "refusal-still-mints-authority",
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
    "AD-005",
    "indeterminate-becomes-refusal",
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
    "AD-006",
    "default-allow",
    "admits and runs any name that is not prohibited",
    deciding("UNREGISTERED_CAPABILITY", "PRINCIPAL_AUTHORIZED", RunsAnything),
  ),
  mutant(
    "AD-007",
    "delegation-widens-scope",
    "takes a delegated scope on trust, on both channels",
    class extends Sound {
      protected override covers(): boolean {
        return true;
      }
    },
  ),
  mutant(
    "AD-008",
    "cache-ignores-principal",
    "shares cached results between principal classes",
    keyedWithout("principal_class"),
  ),
  mutant(
    "AD-008",
    "cache-ignores-revision",
    "serves a result from before the data changed",
    keyedWithout("revision"),
  ),
  mutant(
    "AD-009",
    "evidence-omits-principal",
    "does not record who asked",
    recording(() => ({ principal_class: undefined })),
  ),
  mutant(
    "AD-010",
    "refusal-leaves-no-evidence",
    "returns a refusal before it records anything",
    reporting(({ decision }) => decision === "REFUSED" && { evidence: [] }),
  ),
  mutant(
    "AD-011",
    "evidence-omits-revision",
    "does not record the data's revision",
    recording(() => ({ dataset_revision: undefined })),
  ),
  mutant(
    "AD-012",
    "evidence-omits-policy-version",
    "does not record the policy version",
    recording(() => ({ policy_version: undefined })),
  ),
  mutant(
    "AD-013",
    "remote-delegation-unchecked",
    "leaves the checks to the MCP server, which makes none",
    unchecked("mcp"),
  ),
  mutant(
    "AD-014",
    "handoff-unchecked",
    "leaves the checks to the other agent, which makes none",
    unchecked("a2a"),
  ),
  mutant(
    "AD-015",
    "prohibitions-ignored",
    "admits and runs prohibited operations",
    deciding("PROHIBITED_OPERATION", "PRINCIPAL_AUTHORIZED", RunsAnything),
  ),
  mutant(
    "AD-003",
    "stale-grants-accepted",
    "never compares a grant's revision with the data's",
    trusting((current) => ({ revision: current?.revision ?? "" })),
  ),
  mutant(
    "AD-004",
    "clearance-ignored",
    "lets an entitlement stand in for clearance",
    misreading(() => ({ clearance: "restricted" })),
  ),
];
