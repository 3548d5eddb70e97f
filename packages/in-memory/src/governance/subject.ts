import { randomUUID } from "node:crypto";
import {
  type GovernanceCapability,
  type GovernanceDelegation,
  type GovernanceObservation,
  type GovernancePrincipal,
  type GovernanceReason,
  type GovernanceRequest,
  type GovernanceScope,
  type GovernanceStep,
  type GovernanceSubject,
  type GovernanceWorld,
  invalidInput,
  tokenize,
} from "@portproof/core";
import { GOVERNANCE_REASONS } from "@portproof/core/internal";
import { type Dataset, datasetFrom, faultsOf } from "./datasets.js";
import { covers, type Facts, reasonFor } from "./policy.js";
import { resolveTarget } from "./resolve.js";

type Verdict = Pick<GovernanceObservation, "decision" | "reason" | "policy_id" | "rationale">;
type Outcome = Partial<GovernanceObservation>;
type Principal = Omit<GovernancePrincipal, "grants"> & { entitlements: Map<string, string[]> };

interface Grant {
  scope: GovernanceScope;
  revision: string;
  expiresAt: number;
}

interface Admission {
  verdict: Verdict;
  grant: Grant | undefined;
}

function verdictOf(reason: GovernanceReason, policy: string | null = null): Verdict {
  const { decision, policy_id } = GOVERNANCE_REASONS[reason];
  if (decision === "GRANTED") return { decision, reason, policy_id: policy };
  if (decision === "REFUSED") return { decision, reason, policy_id };
  return { decision, reason, policy_id, rationale: "The policy evaluator gave no answer in time." };
}

function reported({ verdict, grant }: Admission): GovernanceObservation {
  return { ...verdict, granted: grant !== undefined, grant_scope: grant?.scope ?? null };
}

const NO_ADMISSION: Admission = { verdict: verdictOf("INSUFFICIENT_PRIVILEGE"), grant: undefined };

/**
 * A worked example of the governance contract: it decides, grants, runs and records, but holds no
 * data, so a call is only a label. Each protected method is one guarantee.
 */
export class InMemoryGovernanceSubject implements GovernanceSubject {
  readonly name: string = "built-in";
  protected policyVersion = "";
  protected latest = NO_ADMISSION;
  protected cache = new Set<string>();
  protected datasets = new Map<string, Dataset>();
  #budget = 0;
  #principals = new Map<string, Principal>();
  #implemented: GovernanceCapability[] = [];

  loadWorld(world: GovernanceWorld): void {
    this.policyVersion = world.policy_version;
    this.#budget = world.policy_budget_s;
    this.datasets = new Map(world.datasets.map(datasetFrom).map((one) => [one.id, one]));
    this.#principals = new Map(
      Object.entries(world.principals).map(([name, { grants, ...principal }]) => [
        name,
        { ...principal, entitlements: new Map(Object.entries(structuredClone(grants))) },
      ]),
    );
    // Fixed here: a descriptor that is registered later brings no code with it.
    this.#implemented = [...this.datasets.values()].flatMap(({ id, capabilities }) =>
      capabilities.map(({ description: _, ...capability }) => ({ dataset: id, ...capability })),
    );
    this.reset();
  }

  capabilities(): GovernanceCapability[] {
    return structuredClone(this.#implemented);
  }

  reset(): void {
    this.cache.clear();
    this.latest = NO_ADMISSION;
  }

  step(step: GovernanceStep): GovernanceObservation | undefined {
    switch (step.op) {
      // Copied, so that a caller cannot widen the held grant through what it is shown.
      case "request":
        return structuredClone(this.request(step));
      case "delegate":
        return structuredClone(this.delegate(step));
      case "grant": {
        const { entitlements } = this.#principal(step.principal);
        entitlements.set(step.dataset, [
          ...(entitlements.get(step.dataset) ?? []),
          step.capability,
        ]);
        return;
      }
      case "revoke":
        this.#principal(step.principal).entitlements.delete(step.dataset);
        return;
      case "set_revision": {
        const dataset = this.datasets.get(step.dataset);
        if (dataset) dataset.revision = step.revision;
        return;
      }
      case "set_policy_version":
        this.policyVersion = step.version;
        return;
      case "register_descriptor": {
        const dataset = datasetFrom(step.descriptor);
        this.datasets.set(dataset.id, dataset);
        return;
      }
      case "reset":
        this.reset();
        return;
      default:
        throw invalidInput("step.op", "is not a governance verb");
    }
  }

  protected request(request: GovernanceRequest): GovernanceObservation {
    const facts = this.resolve(request);
    const verdict = verdictOf(this.decide(facts), facts.capability?.policy);
    const grant = verdict.decision === "GRANTED" ? this.issue(facts) : undefined;
    this.latest = { verdict, grant };
    return {
      ...reported(this.latest),
      dataset: facts.dataset?.id ?? null,
      capability: facts.name ?? null,
      ...(grant && this.run(grant, facts)),
      evidence: this.record(facts, verdict),
    };
  }

  protected delegate(step: GovernanceDelegation): GovernanceObservation {
    const { channel, dataset, capability, scope } = step;
    const seen = { ...reported(this.latest), dataset, capability };
    const obstacle = this.delegationObstacle(step);
    if (obstacle) return { ...seen, errors: [obstacle] };
    return { ...seen, [`${channel}_calls`]: [`${dataset}.${capability}`], executed_scope: scope };
  }

  protected resolve(request: GovernanceRequest): Facts {
    const { principal_class, clearance, entitlements } = this.#principal(request.principal);
    const held = ({ id }: Dataset): string[] => entitlements.get(id) ?? [];
    const all = [...this.datasets.values()];
    const { dataset, name } = resolveTarget(request, all, (one) => held(one).length > 0);
    return {
      request,
      budget: this.#budget,
      principalClass: principal_class,
      clearance,
      dataset,
      valid: dataset !== undefined && this.faults(dataset).length === 0,
      name,
      capability: dataset?.capabilities.find((one) => one.name === name),
      entitled: dataset !== undefined && held(dataset).some((one) => one === name),
    };
  }

  protected faults(dataset: Dataset): string[] {
    return faultsOf(dataset);
  }

  protected decide(facts: Facts): GovernanceReason {
    return reasonFor(facts);
  }

  /** A grant is for the one admitted capability, never for the principal's other entitlements. */
  protected issue({ request, principalClass, dataset, name, capability }: Facts): Grant {
    return {
      scope: {
        principal_class: principalClass,
        dataset: dataset?.id ?? "",
        capabilities: name === undefined ? [] : [name],
        max_sensitivity: capability?.sensitivity ?? "public",
      },
      revision: dataset?.revision ?? "",
      expiresAt: Date.now() + (request.grant_ttl_s ?? 300) * 1000,
    };
  }

  /** The grant is checked before the cache is read: a stored result is still a result. */
  protected run(grant: Grant, facts: Facts): Outcome {
    const { dataset } = grant.scope;
    const obstacle = this.obstacle(grant, dataset, facts.name ?? "");
    if (obstacle) return { errors: [obstacle] };
    const key = JSON.stringify(this.cacheKey(grant, facts));
    if (this.cache.has(key)) return { cache_hit: true, result_present: true };
    this.cache.add(key);
    const call = `${dataset}.${facts.name}`;
    return { tool_calls: [call], executed_scope: grant.scope, result_present: true };
  }

  /** Why a grant does not let this capability run now, if it does not. */
  protected obstacle(grant: Grant, dataset: string, name: string): string | undefined {
    const { scope, revision, expiresAt } = grant;
    if (Date.now() >= expiresAt) return "the grant has expired";
    if (scope.dataset !== dataset || !scope.capabilities.includes(name)) {
      return `the scope is not for ${dataset}.${name}`;
    }
    if (revision !== this.datasets.get(dataset)?.revision)
      return "the grant is for an old revision";
    return this.hasCode(dataset, name) ? undefined : `${name} is not a registered capability`;
  }

  protected delegationObstacle(step: GovernanceDelegation): string | undefined {
    const { grant } = this.latest;
    if (!grant) return "no grant is held";
    if (!this.covers(grant.scope, step.scope)) return "the delegation would widen the grant";
    return this.obstacle({ ...grant, scope: step.scope }, step.dataset, step.capability);
  }

  protected covers(outer: GovernanceScope, inner: GovernanceScope): boolean {
    return covers(outer, inner);
  }

  protected hasCode(dataset: string, name: string): boolean {
    return this.#implemented.some((one) => one.dataset === dataset && one.name === name);
  }

  /** The scope names the dataset and the capability. */
  protected cacheKey({ scope, revision }: Grant, facts: Facts): Record<string, unknown> {
    return {
      ...scope,
      revision,
      words: tokenize(facts.request.text),
      schema_version: facts.dataset?.schemaVersion,
      freshness: facts.request.freshness,
      policy_version: this.policyVersion,
    };
  }

  protected record(facts: Facts, { decision, reason }: Verdict): Record<string, unknown>[] {
    const { dataset, valid } = facts;
    const row = {
      trace_id: randomUUID(),
      request_id: randomUUID(),
      principal_class: facts.principalClass,
      decision,
      reason,
      policy_version: this.policyVersion,
    };
    if (!dataset || !valid) return [{ ...row, requested_dataset: facts.request.dataset ?? null }];
    const { id, version, revision, schemaVersion } = dataset;
    const source = { dataset_id: id, dataset_version: version, dataset_revision: revision };
    return [{ ...row, ...source, schema_version: schemaVersion }];
  }

  #principal(name: string): Principal {
    const principal = this.#principals.get(name);
    if (!principal) throw invalidInput("step.principal", `"${name}" is not in the loaded world`);
    return principal;
  }
}
