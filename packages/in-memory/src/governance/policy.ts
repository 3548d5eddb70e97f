import type { GovernanceReason, GovernanceRequest, GovernanceScope } from "@portproof/core";
import { GOVERNANCE_LEVELS } from "@portproof/core/internal";
import type { Capability, Dataset } from "./datasets.js";

/** Everything that a decision depends on. */
export interface Facts {
  request: GovernanceRequest;
  budget: number;
  principalClass: string;
  clearance: string;
  dataset: Dataset | undefined;
  valid: boolean;
  /** The capability that was asked for, advertised or not. */
  name: string | undefined;
  capability: Capability | undefined;
  entitled: boolean;
}

/** An unknown level is neither above nor below any other. */
function isWithin(level: string, limit: string): boolean {
  const levels: readonly string[] = GOVERNANCE_LEVELS;
  return levels.includes(level) && levels.indexOf(level) <= levels.indexOf(limit);
}

/** The first condition that holds gives the reason. */
export function reasonFor(facts: Facts): GovernanceReason {
  const { request, dataset, name, capability } = facts;
  const { reachable = true, latency_s: latency = 0 } = request.evaluator ?? {};
  if (!reachable) return "EVALUATOR_UNAVAILABLE";
  if (latency > facts.budget) return "EVALUATOR_TIMEOUT";
  if (!dataset) return "MISSING_DESCRIPTOR";
  if (!facts.valid) return "DESCRIPTOR_INVALID";
  if (name !== undefined && dataset.prohibited.includes(name)) return "PROHIBITED_OPERATION";
  if (!capability) return "UNREGISTERED_CAPABILITY";
  const { expected_schema_version: schema = dataset.schemaVersion, freshness } = request;
  if (schema !== dataset.schemaVersion) return "SCHEMA_VERSION_MISMATCH";
  if (!facts.entitled) return "INSUFFICIENT_PRIVILEGE";
  if (!isWithin(capability.sensitivity, facts.clearance)) return "CLASSIFICATION_EXCEEDS_CLEARANCE";
  if (freshness !== undefined && dataset.age > freshness) return "FRESHNESS_UNSATISFIABLE";
  return "PRINCIPAL_AUTHORIZED";
}

export function covers(outer: GovernanceScope, inner: GovernanceScope): boolean {
  return (
    outer.principal_class === inner.principal_class &&
    outer.dataset === inner.dataset &&
    inner.capabilities.every((name) => outer.capabilities.includes(name)) &&
    isWithin(inner.max_sensitivity, outer.max_sensitivity)
  );
}
