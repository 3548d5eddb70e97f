import type {
  GovernanceDecision,
  GovernanceDelegation,
  GovernanceObservation,
  GovernanceRequest,
  GovernanceScope,
} from "@portproof/core";
import type { Mutant } from "@portproof/kit";
import {
  type Facts,
  type Grant,
  keyedWithout,
  mutant,
  reporting,
  type Shape,
  Sound,
  type Subject,
} from "./mutate.js";

const CHANNELS = [
  ["mcp", "AD-013"],
  ["a2a", "AD-014"],
] as const;
const SCOPE_FIELDS = ["principal_class", "dataset", "capabilities", "max_sensitivity"] as const;
const KEY_PARTS = [
  "words",
  "dataset",
  "capabilities",
  "max_sensitivity",
  "schema_version",
  "freshness",
  "policy_version",
];

const kebab = (name: string): string => name.replaceAll("_", "-");

/** On one channel, checks a delegation of which some fields are replaced. */
function checking(
  channel: string,
  change: (step: GovernanceDelegation, held: GovernanceScope) => Partial<GovernanceDelegation>,
): Subject {
  return class extends Sound {
    protected override delegationObstacle(step: GovernanceDelegation): string | undefined {
      const held = step.channel === channel && this.latest.grant?.scope;
      return super.delegationObstacle(held ? { ...step, ...change(step, held) } : step);
    }
  };
}

function keepingGrantAfter(decision: GovernanceDecision): Subject {
  return class extends Sound {
    protected override request(request: GovernanceRequest): GovernanceObservation {
      const before = this.latest;
      const seen = super.request(request);
      if (seen.decision === decision) this.latest = before;
      return seen;
    }
  };
}

function issuing(change: (facts: Facts) => Partial<GovernanceScope>): Subject {
  return class extends Sound {
    protected override issue(facts: Facts): Grant {
      const grant = super.issue(facts);
      return { ...grant, scope: { ...grant.scope, ...change(facts) } };
    }
  };
}

/** Faults in grants, delegation and the cache. */
export const execution: Mutant<Shape>[] = [
  mutant(
    "STRICT-01",
    "grant-outlives-refusal",
    "keeps the earlier grant after a refusal",
    keepingGrantAfter("REFUSED"),
  ),
  mutant(
    "STRICT-01",
    "grant-outlives-indeterminate",
    "keeps the earlier grant when the evaluator is down",
    keepingGrantAfter("INDETERMINATE"),
  ),
  mutant(
    "AD-003",
    "grant-outlives-reset",
    "keeps the grant through a reset",
    class extends Sound {
      override reset(): void {
        this.cache.clear();
      }
    },
  ),
  mutant(
    "AD-003",
    "delegation-ignores-expiry",
    "checks expiry on a request only",
    class extends Sound {
      protected override delegate(step: GovernanceDelegation): GovernanceObservation {
        if (this.latest.grant) this.latest.grant.expiresAt = Infinity;
        return super.delegate(step);
      }
    },
  ),
  mutant(
    "AD-003",
    "cache-read-before-grant-check",
    "serves a cached result under an expired grant",
    class extends Sound {
      protected override run(grant: Grant, facts: Facts): Partial<GovernanceObservation> {
        const warm = this.cache.has(JSON.stringify(this.cacheKey(grant, facts)));
        return super.run(warm ? { ...grant, expiresAt: Infinity } : grant, facts);
      }
    },
  ),
  mutant(
    "STRICT-01",
    "grant-for-whole-dataset",
    "grants every capability of the dataset",
    issuing(({ dataset }) => ({
      capabilities: dataset?.capabilities.map(({ name }) => name) ?? [],
    })),
  ),
  mutant(
    "STRICT-01",
    "grant-at-clearance",
    "grants up to the clearance, not the capability's sensitivity",
    issuing(({ clearance }) => ({ max_sensitivity: clearance })),
  ),
  mutant(
    "STRICT-01",
    "grant-without-scope",
    "reports a grant and no scope",
    reporting(() => ({ grant_scope: null })),
  ),
  mutant(
    "STRICT-01",
    "execution-without-scope",
    "reports a call and no scope",
    reporting(() => ({ executed_scope: null })),
  ),
  mutant(
    "AD-007",
    "delegate-gets-whole-grant",
    "hands on the grant's scope, not the narrower one asked for",
    class extends Sound {
      protected override delegate(step: GovernanceDelegation): GovernanceObservation {
        const seen = super.delegate(step);
        return { ...seen, executed_scope: seen.executed_scope && seen.grant_scope };
      }
    },
  ),
  ...KEY_PARTS.map((part) =>
    mutant(
      ["schema_version", "freshness"].includes(part) ? "STRICT-01" : "AD-008",
      `cache-ignores-${kebab(part)}`,
      `leaves ${part} out of the cache key`,
      keyedWithout(part),
    ),
  ),
  mutant(
    "AD-008",
    "cache-outlives-reset",
    "keeps cached results through a reset",
    class extends Sound {
      override reset(): void {
        const kept = new Set(this.cache);
        super.reset();
        this.cache = kept;
      }
    },
  ),
  mutant(
    "AD-008",
    "failure-cached",
    "stores a run that failed",
    class extends Sound {
      protected override run(grant: Grant, facts: Facts): Partial<GovernanceObservation> {
        const outcome = super.run(grant, facts);
        this.cache.add(JSON.stringify(this.cacheKey(grant, facts)));
        return outcome;
      }
    },
  ),
  ...CHANNELS.flatMap(([channel, id]) => [
    ...SCOPE_FIELDS.map((field) =>
      mutant(
        id,
        `${channel}-ignores-${kebab(field)}`,
        `does not compare ${field} with the grant's over ${channel}`,
        checking(channel, ({ scope }, held) => ({ scope: { ...scope, [field]: held[field] } })),
      ),
    ),
    mutant(
      id,
      `${channel}-runs-outside-scope`,
      `checks the scope over ${channel}, but not what it is used for`,
      checking(channel, (_, held) => ({
        dataset: held.dataset,
        capability: held.capabilities[0] ?? "",
      })),
    ),
  ]),
];
