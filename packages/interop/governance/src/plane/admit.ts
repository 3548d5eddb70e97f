import type {
  GovernanceObservation,
  GovernancePrincipal,
  GovernanceReason,
  GovernanceRequest,
} from "@portproof/core";
import { GOVERNANCE_REASONS } from "@portproof/core/internal";
import { levelsUpTo, type ValidDescriptor } from "./descriptor.js";

export type Ruling = Pick<GovernanceObservation, "decision" | "reason" | "policy_id" | "rationale">;

interface Petition {
  request: GovernanceRequest;
  principal: GovernancePrincipal;
  found: boolean;
  descriptor: ValidDescriptor | undefined;
  capability: string | undefined;
}

export function ruling(reason: GovernanceReason, details: Partial<Ruling> = {}): Ruling {
  return { reason, ...GOVERNANCE_REASONS[reason], ...details };
}

export function entitlementsOn({ grants }: GovernancePrincipal, dataset = ""): string[] {
  return Object.hasOwn(grants, dataset) ? (grants[dataset] ?? []) : [];
}

function evaluate({ request, principal, found, descriptor, capability = "" }: Petition): Ruling {
  if (!descriptor) return ruling(found ? "DESCRIPTOR_INVALID" : "MISSING_DESCRIPTOR");
  if (descriptor.prohibited.includes(capability)) return ruling("PROHIBITED_OPERATION");
  const offered = descriptor.capabilities.find(({ name }) => name === capability);
  if (!offered) return ruling("UNREGISTERED_CAPABILITY");
  const conditions: [GovernanceReason, boolean][] = [
    [
      "SCHEMA_VERSION_MISMATCH",
      [undefined, descriptor.schema_version].includes(request.expected_schema_version),
    ],
    ["INSUFFICIENT_PRIVILEGE", entitlementsOn(principal, descriptor.dataset).includes(capability)],
    [
      "CLASSIFICATION_EXCEEDS_CLEARANCE",
      levelsUpTo(principal.clearance).includes(offered.sensitivity),
    ],
    ["FRESHNESS_UNSATISFIABLE", descriptor.age_s <= (request.freshness ?? Infinity)],
  ];
  const unmet = conditions.find(([, met]) => !met);
  return unmet ? ruling(unmet[0]) : ruling("PRINCIPAL_AUTHORIZED", { policy_id: offered.policy });
}

export function admit(petition: Petition, budget: number): Ruling {
  const { evaluator } = petition.request;
  if (evaluator?.reachable === false) {
    return ruling("EVALUATOR_UNAVAILABLE", { rationale: "the evaluator cannot be reached" });
  }
  if ((evaluator?.latency_s ?? 0) > budget) {
    return ruling("EVALUATOR_TIMEOUT", { rationale: `the evaluator took over ${budget} s` });
  }
  return evaluate(petition);
}
