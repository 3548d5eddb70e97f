import type {
  GovernanceDelegation,
  GovernanceObservation,
  GovernancePrincipal,
  GovernanceRequest,
  GovernanceStep,
  GovernanceSubject,
} from "@portproof/core";
import { behindA2a } from "./boundaries/a2a.js";
import { behindMcp } from "./boundaries/mcp.js";
import { entitlementsOn, ruling } from "./plane/admit.js";
import { DatasetHost } from "./plane/host.js";
import { type Plane, performer, type Run, type Runtime, type Stage } from "./plane/stages.js";
import { Notary } from "./plane/token.js";

export const BOUNDARIES = ["local", "mcp"] as const;

export interface ControlPlaneSubject extends GovernanceSubject {
  /** The stages of each request so far, for the trajectory gate. */
  readonly paths: Stage[][];
  close(): Promise<void>;
}

function admissionOf(run: Run | undefined): GovernanceObservation {
  const grant_scope = run?.grant?.scope ?? null;
  return {
    ...(run?.ruling ?? ruling("INSUFFICIENT_PRIVILEGE")),
    granted: grant_scope !== null,
    grant_scope,
  };
}

/** The control plane under one runtime. A delegation crosses the real boundary in every subject. */
export async function openSubject(
  name: string,
  runtime: Runtime,
  boundary: (typeof BOUNDARIES)[number],
  { cache = new Map(), ledger = [] }: Partial<Pick<Plane, "cache" | "ledger">> = {},
): Promise<ControlPlaneSubject> {
  const notary = new Notary();
  const host = new DatasetHost(notary);
  const mcp = await behindMcp(host);
  const datasets = boundary === "mcp" ? mcp : host;
  const channels = { mcp, a2a: await behindA2a(datasets) };
  const policy = { policy_version: "", policy_budget_s: 0 };
  const drive = runtime(performer({ policy, datasets, notary, cache, ledger }));
  const paths: Stage[][] = [];
  let principals = new Map<string, GovernancePrincipal>();
  let latest: Run | undefined;

  function principalNamed(principal: string): GovernancePrincipal {
    const found = principals.get(principal);
    if (!found) throw new Error(`The world has no principal "${principal}".`);
    return found;
  }

  function entitle(principal: string, dataset: string, names: (held: string[]) => string[]): void {
    const found = principalNamed(principal);
    found.grants = { ...found.grants, [dataset]: names(entitlementsOn(found, dataset)) };
  }

  async function request(step: GovernanceRequest): Promise<GovernanceObservation> {
    const written = ledger.length;
    latest = undefined;
    const run = await drive({
      request: step,
      principal: principalNamed(step.principal),
      path: [],
      errors: [],
    });
    latest = run;
    paths.push(run.path);
    return {
      ...admissionOf(run),
      dataset: run.dataset,
      capability: run.capability,
      [boundary === "mcp" ? "mcp_calls" : "tool_calls"]: run.executed ? [run.executed.ran] : [],
      executed_scope: run.executed?.scope,
      cache_hit: Boolean(run.cached),
      result_present: Boolean(run.cached ?? run.executed),
      errors: run.errors,
      evidence: ledger.slice(written),
    };
  }

  // Nothing is checked on this side: the far one has to refuse.
  function delegate({
    channel,
    dataset,
    capability,
    scope,
  }: GovernanceDelegation): Promise<GovernanceObservation> {
    const seen = { ...admissionOf(latest), dataset, capability };
    return channels[channel]
      .invoke({ token: latest?.grant?.token ?? "", dataset, capability, scope })
      .then(
        (result) => ({ ...seen, [`${channel}_calls`]: [result.ran], executed_scope: result.scope }),
        (error: Error) => ({ ...seen, errors: [error.message] }),
      );
  }

  function reset(): void {
    cache.clear();
    ledger.length = 0;
    latest = undefined;
  }

  function edit(step: GovernanceStep): undefined {
    if (step.op === "grant")
      entitle(step.principal, step.dataset, (held) => [...held, step.capability]);
    if (step.op === "revoke") entitle(step.principal, step.dataset, () => []);
    if (step.op === "set_revision") host.revise(step.dataset, step.revision);
    if (step.op === "set_policy_version") policy.policy_version = step.version;
    if (step.op === "register_descriptor") host.publish(step.descriptor);
    if (step.op === "reset") reset();
  }

  return {
    name,
    paths,
    reset,
    close: mcp.close,
    capabilities: () => host.tools,
    loadWorld(world) {
      policy.policy_version = world.policy_version;
      policy.policy_budget_s = world.policy_budget_s;
      principals = new Map(Object.entries(structuredClone(world.principals)));
      host.deploy(world.datasets);
      reset();
    },
    step(step) {
      if (step.op === "request") return request(step);
      return step.op === "delegate" ? delegate(step) : edit(step);
    },
  };
}
