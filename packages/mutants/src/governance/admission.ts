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
    `accepts-${fault.replace(" ", "-")}`,
    // Such a dataset is refused anyway, only for another reason.
    fault === "no capability" ? "STRICT-01" : "AD-001",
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
    "missing-reported-as-invalid",
    "STRICT-01",
    "gives one reason for both descriptor faults",
    deciding("MISSING_DESCRIPTOR", "DESCRIPTOR_INVALID"),
  ),
  mutant(
    "unadvertised-tool",
    "AD-002",
    "has code that no descriptor advertises",
    listing((all) => [...all, ...all.slice(0, 1).map((one) => ({ ...one, name: "debug_dump" }))]),
  ),
  mutant(
    "writes-not-implemented",
    "AD-002",
    "lacks code for an advertised capability",
    listing((all) => all.filter(({ effect }) => effect !== "write")),
  ),
  mutant(
    "registered-twice",
    "STRICT-01",
    "lists each capability twice",
    listing((all) => [...all, ...all]),
  ),
  ...Object.entries({ effect: "read", sensitivity: "internal", policy: null }).map(
    ([field, value]) =>
      mutant(
        `${field}-left-at-default`,
        "STRICT-01",
        `registers code without its ${field}`,
        listing((all) => all.map((one) => ({ ...one, [field]: value }))),
      ),
  ),
  mutant(
    "code-found-by-name-alone",
    "AD-002",
    "runs another dataset's code of the same name",
    class extends Sound {
      protected override hasCode(_dataset: string, name: string): boolean {
        return this.capabilities().some((one) => one.name === name);
      }
    },
  ),
  mutant(
    "entitlement-ignored",
    "AD-004",
    "lets clearance stand in for an entitlement",
    misreading(() => ({ entitled: true })),
  ),
  mutant(
    "schema-version-ignored",
    "AD-004",
    "drops the expected schema version",
    asking(() => ({ expected_schema_version: undefined })),
  ),
  mutant(
    "zero-freshness-ignored",
    "AD-004",
    "takes a freshness of 0 for none",
    asking(({ freshness }) => ({ freshness: freshness || undefined })),
  ),
  mutant(
    "freshness-limit-excluded",
    "STRICT-01",
    "refuses data exactly as old as the limit",
    misreading(({ dataset }) => ({
      dataset: dataset && { ...dataset, age: dataset.age + Number.EPSILON * dataset.age },
    })),
  ),
  mutant(
    "refusal-carries-a-result",
    "AD-004",
    "attaches a preview to a refusal",
    reporting(({ decision }) => decision === "REFUSED" && { result_present: true }),
  ),
  mutant(
    "budget-limit-excluded",
    "STRICT-01",
    "times out an answer that took exactly the budget",
    misreading(({ budget }) => ({ budget: budget * (1 - Number.EPSILON) })),
  ),
  mutant(
    "late-answer-accepted",
    "AD-005",
    "waits for the evaluator past its budget",
    misreading(() => ({ budget: Infinity })),
  ),
  mutant(
    "indeterminate-names-a-policy",
    "AD-005",
    "cites a policy that was never evaluated",
    reporting(
      ({ decision }, { capability }) =>
        decision === "INDETERMINATE" && { policy_id: capability?.policy ?? null },
    ),
  ),
  mutant(
    "indeterminate-unexplained",
    "AD-005",
    "gives no rationale",
    reporting(() => ({ rationale: null })),
  ),
  mutant(
    "cache-stands-in-for-evaluator",
    "AD-005",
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
    "names-matched-by-prefix",
    "AD-006",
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
    "evidence-names-wrong-principal",
    "AD-009",
    "records the service's own class",
    recording(() => ({ principal_class: "service" })),
  ),
  mutant(
    "evidence-repeats-decision-as-reason",
    "AD-009",
    "records no real reason",
    recording(({ decision }) => ({ reason: decision })),
  ),
  mutant(
    "request-id-from-text",
    "STRICT-01",
    "gives a repeated request the same id",
    recording((_, { request }) => ({ request_id: request.text })),
  ),
  mutant(
    "evidence-names-unfound-dataset",
    "STRICT-01",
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
    "cache-hit-leaves-no-evidence",
    "AD-009",
    "returns a cached result before it records",
    reporting(({ cache_hit }) => cache_hit === true && { evidence: [] }),
  ),
  mutant(
    "indeterminate-leaves-no-evidence",
    "AD-010",
    "records only what was decided",
    reporting(({ decision }) => decision === "INDETERMINATE" && { evidence: [] }),
  ),
  mutant(
    "version-recorded-as-revision",
    "AD-011",
    "records the descriptor's version as the revision",
    recording((row) => ({ dataset_revision: row.dataset_version })),
  ),
  mutant(
    "policy-version-read-once",
    "AD-012",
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
    "entitlement-overrides-prohibition",
    "AD-015",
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
