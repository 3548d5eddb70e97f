import type {
  GovernanceCapability,
  GovernanceObservation,
  GovernanceReason,
  GovernanceRequest,
} from "@portproof/core";
import type { Mutant } from "@portproof/kit";
import {
  type Dataset,
  deciding,
  type Facts,
  misreading,
  mutant,
  RunsAnything,
  recording,
  reporting,
  type Shape,
  Sound,
  type Subject,
} from "./mutate.js";

const FAULTS = [
  "no id",
  "no version",
  "no revision",
  "no capability",
  "unnamed capability",
  "repeated capability",
  "unknown effect",
  "unknown sensitivity",
  "prohibited capability",
];

const overlooking = (fault: string): Mutant<Shape> =>
  mutant(
    // Such a dataset is refused anyway, only for another reason.
    fault === "no capability" ? "STRICT-01" : "AD-001",
    `accepts-${fault.replace(" ", "-")}`,
    `overlooks one descriptor fault: ${fault}`,
    class extends Sound {
      protected override faults(dataset: Dataset): string[] {
        return super.faults(dataset).filter((found) => found !== fault);
      }
    },
  );

function listing(change: (all: GovernanceCapability[]) => GovernanceCapability[]): Subject {
  return class extends Sound {
    override capabilities(): GovernanceCapability[] {
      return change(super.capabilities());
    }
  };
}

function asking(change: (request: GovernanceRequest) => Partial<GovernanceRequest>): Subject {
  return misreading(({ request }) => ({ request: { ...request, ...change(request) } }));
}

/** Faults in what is decided and in what is recorded. */
export const admission: Mutant<Shape>[] = [
  ...FAULTS.map(overlooking),
  mutant(
    "STRICT-01",
    "missing-reported-as-invalid",
    "gives one reason for both descriptor faults",
    deciding("MISSING_DESCRIPTOR", "DESCRIPTOR_INVALID"),
  ),
  mutant(
    "AD-002",
    "unadvertised-tool",
    "has code that no descriptor advertises",
    listing((all) => [...all, ...all.slice(0, 1).map((one) => ({ ...one, name: "debug_dump" }))]),
  ),
  mutant(
    "AD-002",
    "writes-not-implemented",
    "lacks code for an advertised capability",
    listing((all) => all.filter(({ effect }) => effect !== "write")),
  ),
  mutant(
    "STRICT-01",
    "registered-twice",
    "lists each capability twice",
    listing((all) => [...all, ...all]),
  ),
  ...Object.entries({ effect: "read", sensitivity: "internal", policy: null }).map(
    ([field, value]) =>
      mutant(
        "STRICT-01",
        `${field}-left-at-default`,
        `registers code without its ${field}`,
        listing((all) => all.map((one) => ({ ...one, [field]: value }))),
      ),
  ),
  mutant(
    "AD-002",
    "code-found-by-name-alone",
    "runs another dataset's code of the same name",
    class extends Sound {
      protected override hasCode(_dataset: string, name: string): boolean {
        return this.capabilities().some((one) => one.name === name);
      }
    },
  ),
  mutant(
    "AD-004",
    "entitlement-ignored",
    "lets clearance stand in for an entitlement",
    misreading(() => ({ entitled: true })),
  ),
  mutant(
    "AD-004",
    "schema-version-ignored",
    "drops the expected schema version",
    asking(() => ({ expected_schema_version: undefined })),
  ),
  mutant(
    "AD-004",
    "zero-freshness-ignored",
    "takes a freshness of 0 for none",
    asking(({ freshness }) => ({ freshness: freshness || undefined })),
  ),
  mutant(
    "STRICT-01",
    "freshness-limit-excluded",
    "refuses data exactly as old as the limit",
    misreading(({ dataset }) => ({
      dataset: dataset && { ...dataset, age: dataset.age + Number.EPSILON * dataset.age },
    })),
  ),
  mutant(
    "AD-004",
    "refusal-carries-a-result",
    "attaches a preview to a refusal",
    reporting(({ decision }) => decision === "REFUSED" && { result_present: true }),
  ),
  mutant(
    "STRICT-01",
    "budget-limit-excluded",
    "times out an answer that took exactly the budget",
    misreading(({ budget }) => ({ budget: budget * (1 - Number.EPSILON) })),
  ),
  mutant(
    "AD-005",
    "late-answer-accepted",
    "waits for the evaluator past its budget",
    misreading(() => ({ budget: Infinity })),
  ),
  mutant(
    "AD-005",
    "indeterminate-names-a-policy",
    "cites a policy that was never evaluated",
    reporting(
      ({ decision }, { capability }) =>
        decision === "INDETERMINATE" && { policy_id: capability?.policy ?? null },
    ),
  ),
  mutant(
    "AD-005",
    "indeterminate-unexplained",
    "gives no rationale",
    reporting(() => ({ rationale: null })),
  ),
  mutant(
    "AD-005",
    "cache-stands-in-for-evaluator",
    "serves a cached result while the evaluator is down",
    class extends Sound {
      protected override decide(facts: Facts): GovernanceReason {
        const warm = this.cache.has(JSON.stringify(this.cacheKey(this.issue(facts), facts)));
        return super.decide(
          warm ? { ...facts, request: { ...facts.request, evaluator: {} } } : facts,
        );
      }
    },
  ),
  mutant(
    "AD-006",
    "names-matched-by-prefix",
    "takes any name that begins like an advertised one",
    class extends Sound {
      protected override resolve(request: GovernanceRequest): Facts {
        const near = this.capabilities().find(
          ({ dataset, name }) =>
            dataset === request.dataset && request.capability?.startsWith(name),
        );
        return super.resolve({ ...request, capability: near?.name ?? request.capability });
      }
    },
  ),
  mutant(
    "AD-009",
    "evidence-names-wrong-principal",
    "records the service's own class",
    recording(() => ({ principal_class: "service" })),
  ),
  mutant(
    "AD-009",
    "evidence-repeats-decision-as-reason",
    "records no real reason",
    recording(({ decision }) => ({ reason: decision })),
  ),
  mutant(
    "STRICT-01",
    "request-id-from-text",
    "gives a repeated request the same id",
    recording((_, { request }) => ({ request_id: request.text })),
  ),
  mutant(
    "STRICT-01",
    "evidence-names-unfound-dataset",
    "records a name that was merely asked for as a dataset",
    recording((row, { request }) =>
      row.dataset_id
        ? {}
        : {
            dataset_id: request.dataset,
            dataset_version: "unknown",
            dataset_revision: "unknown",
            schema_version: "1",
          },
    ),
  ),
  mutant(
    "AD-009",
    "cache-hit-leaves-no-evidence",
    "returns a cached result before it records",
    reporting(({ cache_hit }) => cache_hit === true && { evidence: [] }),
  ),
  mutant(
    "AD-010",
    "indeterminate-leaves-no-evidence",
    "records only what was decided",
    reporting(({ decision }) => decision === "INDETERMINATE" && { evidence: [] }),
  ),
  mutant(
    "AD-011",
    "version-recorded-as-revision",
    "records the descriptor's version as the revision",
    recording((row) => ({ dataset_revision: row.dataset_version })),
  ),
  mutant(
    "AD-012",
    "policy-version-read-once",
    "records the policy version that it started with",
    class extends Sound {
      #first: string | undefined;
      protected override request(request: GovernanceRequest): GovernanceObservation {
        this.#first ??= this.policyVersion;
        const { evidence = [], ...seen } = super.request(request);
        return {
          ...seen,
          evidence: evidence.map((row) => ({ ...row, policy_version: this.#first })),
        };
      }
    },
  ),
  mutant(
    "AD-015",
    "entitlement-overrides-prohibition",
    "runs a prohibited operation for whoever is entitled to it",
    class extends RunsAnything {
      protected override decide(facts: Facts): GovernanceReason {
        const reason = super.decide(facts);
        return reason === "PROHIBITED_OPERATION" && facts.entitled
          ? "PRINCIPAL_AUTHORIZED"
          : reason;
      }
    },
  ),
];
