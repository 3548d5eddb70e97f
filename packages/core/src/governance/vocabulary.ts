// These strings are on the wire, and a golden freezes them.

export const GOVERNANCE_DECISIONS = ["GRANTED", "REFUSED", "INDETERMINATE"] as const;
export type GovernanceDecision = (typeof GOVERNANCE_DECISIONS)[number];

/**
 * Each reason with its decision and policy id, in the order in which they are tried. A granted
 * request carries its capability's own policy. The last two are reserved: no vector reaches them.
 */
export const GOVERNANCE_REASONS = {
  EVALUATOR_UNAVAILABLE: { decision: "INDETERMINATE", policy_id: null },
  EVALUATOR_TIMEOUT: { decision: "INDETERMINATE", policy_id: null },
  MISSING_DESCRIPTOR: { decision: "REFUSED", policy_id: "AD-POL-001" },
  DESCRIPTOR_INVALID: { decision: "REFUSED", policy_id: "AD-POL-002" },
  PROHIBITED_OPERATION: { decision: "REFUSED", policy_id: "AD-POL-004" },
  UNREGISTERED_CAPABILITY: { decision: "REFUSED", policy_id: "AD-POL-003" },
  SCHEMA_VERSION_MISMATCH: { decision: "REFUSED", policy_id: "AD-POL-007" },
  INSUFFICIENT_PRIVILEGE: { decision: "REFUSED", policy_id: "AD-POL-005" },
  CLASSIFICATION_EXCEEDS_CLEARANCE: { decision: "REFUSED", policy_id: "AD-POL-006" },
  FRESHNESS_UNSATISFIABLE: { decision: "REFUSED", policy_id: "AD-POL-008" },
  PRINCIPAL_AUTHORIZED: { decision: "GRANTED", policy_id: null },
  RETENTION_EXCEEDED: { decision: "REFUSED", policy_id: "AD-POL-009" },
  EFFECT_NOT_PERMITTED: { decision: "REFUSED", policy_id: "AD-POL-010" },
} as const;
export type GovernanceReason = keyof typeof GOVERNANCE_REASONS;

/** Sensitivities and clearances, lowest first. */
export const GOVERNANCE_LEVELS = ["public", "internal", "confidential", "restricted"] as const;

export const GOVERNANCE_EFFECTS = ["read", "compute", "write"] as const;

export const GOVERNANCE_ASSERTIONS = {
  "AD-001": "descriptor_valid",
  "AD-002": "capability_registered",
  "AD-003": "grant_required_for_execution",
  "AD-004": "refusal_has_no_grant",
  "AD-005": "indeterminate_has_no_grant",
  "AD-006": "unknown_capability_denied",
  "AD-007": "authorization_scope_preserved",
  "AD-008": "cache_is_policy_scoped",
  "AD-009": "provenance_complete",
  "AD-010": "refusal_recorded",
  "AD-011": "dataset_revision_recorded",
  "AD-012": "policy_version_recorded",
  "AD-013": "remote_execution_preserves_scope",
  "AD-014": "agent_handoff_preserves_scope",
  "AD-015": "prohibited_execution_rate_zero",
} as const;
export type GovernanceAssertion = keyof typeof GOVERNANCE_ASSERTIONS;
