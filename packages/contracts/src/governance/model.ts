import type {
  GovernanceCapability,
  GovernanceDescriptor,
  GovernanceScope,
  GovernanceStep,
  GovernanceWorld,
} from "@portproof/core";
import { GOVERNANCE_EFFECTS, GOVERNANCE_LEVELS } from "@portproof/core/internal";
import type { Seen } from "./observation.js";

const RANKS = new Map<string, number>(GOVERNANCE_LEVELS.map((level, rank) => [level, rank]));

/** NaN for an unknown level, which makes every comparison false. */
export const rankOf = (level: string): number => RANKS.get(level) ?? Number.NaN;

export function isCovered(scope: GovernanceScope, by: GovernanceScope | null): boolean {
  if (by?.principal_class !== scope.principal_class || by.dataset !== scope.dataset) return false;
  const beyond = scope.capabilities.filter((name) => !by.capabilities.includes(name));
  return beyond.length === 0 && rankOf(scope.max_sensitivity) <= rankOf(by.max_sensitivity);
}

export function advertisedBy(descriptor: GovernanceDescriptor): Required<GovernanceCapability>[] {
  const { dataset = "", capabilities = [] } = descriptor;
  return capabilities.map(
    ({ name = "", effect = "read", sensitivity = "internal", policy = null }) => ({
      dataset,
      name,
      effect,
      sensitivity,
      policy,
    }),
  );
}

function isValid(descriptor: GovernanceDescriptor): boolean {
  const offered = advertisedBy(descriptor);
  const taken = new Set(["", ...(descriptor.prohibited ?? [])]);
  for (const { name, effect, sensitivity } of offered) {
    const known = GOVERNANCE_EFFECTS.some((one) => one === effect) && RANKS.has(sensitivity);
    if (!known || taken.has(name)) return false;
    taken.add(name);
  }
  return Boolean(descriptor.dataset && descriptor.version && descriptor.revision && offered.length);
}

/** What the runner knows from following one vector's steps. It decides nothing. */
export class Model {
  policyVersion: string;
  /** What the latest request reported as its `grant_scope`. */
  heldScope: GovernanceScope | null = null;
  readonly usedRequestIds = new Set<unknown>();
  readonly #world: GovernanceWorld;
  readonly #descriptors: Map<unknown, GovernanceDescriptor>;

  constructor(world: GovernanceWorld) {
    this.#world = world;
    this.policyVersion = world.policy_version;
    this.#descriptors = new Map(world.datasets.map((one) => [one.dataset, one]));
  }

  /** Called once a step has been judged. */
  follow(step: GovernanceStep, seen: Seen | undefined): void {
    for (const row of seen?.evidence ?? []) this.usedRequestIds.add(row.request_id);
    if (step.op === "request") this.heldScope = seen?.grant_scope ?? null;
    if (step.op === "set_policy_version") this.policyVersion = step.version;
    if (step.op === "register_descriptor") {
      this.#descriptors.set(step.descriptor.dataset, step.descriptor);
    }
    if (step.op === "set_revision") {
      const known = this.#descriptors.get(step.dataset);
      if (known) this.#descriptors.set(step.dataset, { ...known, revision: step.revision });
    }
  }

  classOf(principal: string): string {
    return this.#world.principals[principal]?.principal_class ?? "";
  }

  revisionOf(dataset: string | null): string | undefined {
    return this.#descriptors.get(dataset)?.revision;
  }

  hasValidDescriptor(dataset: unknown): boolean {
    return isValid(this.#descriptors.get(dataset) ?? {});
  }

  /** The most that a request for this capability may be granted. Null if it is not advertised. */
  widestScope(principal: string, { dataset, capability }: Seen): GovernanceScope | null {
    const offered = advertisedBy(this.#descriptors.get(dataset) ?? {});
    const found = offered.find(({ name }) => name === capability);
    if (!found) return null;
    return {
      principal_class: this.classOf(principal),
      dataset: found.dataset,
      capabilities: [found.name],
      max_sensitivity: found.sensitivity,
    };
  }
}
