import { randomUUID } from "node:crypto";
import type {
  GovernanceDescriptor,
  GovernancePrincipal,
  GovernanceRequest,
  GovernanceScope,
  GovernanceWorld,
} from "@portproof/core";
import { admit, entitlementsOn, type Ruling } from "./admit.js";
import { type ValidDescriptor, validated } from "./descriptor.js";
import type { Call, Datasets, Result } from "./host.js";
import { rankCandidates } from "./interpreter.js";
import type { Notary } from "./token.js";

export const STAGES = [
  "interpret",
  "discover",
  "resolve",
  "admit",
  "refused",
  "indeterminate",
  "cache",
  "plan",
  "execute",
  "validate",
  "record",
] as const;
export type Stage = (typeof STAGES)[number];

/** One request on its way through the stages. Plain data, so that a runtime can hold it. */
export interface Run {
  request: GovernanceRequest;
  principal: GovernancePrincipal;
  path: Stage[];
  errors: string[];
  question?: string;
  catalog?: GovernanceDescriptor[];
  dataset?: string | undefined;
  capability?: string | undefined;
  descriptor?: ValidDescriptor | undefined;
  ruling?: Ruling;
  grant?: { token: string; scope: GovernanceScope };
  cacheKey?: string;
  plan?: Call;
  cached?: Result | undefined;
  executed?: Result;
}

export interface Plane {
  policy: Pick<GovernanceWorld, "policy_version" | "policy_budget_s">;
  datasets: Datasets;
  notary: Notary;
  cache: Map<string, Result>;
  ledger: Record<string, unknown>[];
}

type Change = Partial<Run>;

function callFor({ grant, dataset = "", capability = "" }: Run): Call {
  if (!grant) throw new Error("no grant was issued");
  return { ...grant, dataset, capability };
}

function resolve({ request, principal, question = "", catalog = [] }: Run): Change {
  const named = catalog.find(({ dataset }) => dataset === request.dataset);
  const candidates = rankCandidates(
    question,
    named && request.dataset !== undefined ? [named] : catalog,
  );
  const capability = request.capability ?? candidates.find(({ score }) => score > 0)?.capability;
  const offers = candidates.filter((one) => one.capability === capability);
  const usable = offers.find(({ dataset }) => entitlementsOn(principal, dataset).length > 0);
  const id = request.dataset ?? (usable ?? offers[0])?.dataset;
  const found = id === undefined ? undefined : catalog.find(({ dataset }) => dataset === id);
  return { dataset: found?.dataset, capability, descriptor: validated(found) };
}

function decide(run: Run, { policy, notary }: Plane): Change {
  const { request, principal, descriptor, capability } = run;
  const petition = { request, principal, descriptor, capability, found: run.dataset !== undefined };
  const ruling = admit(petition, policy.policy_budget_s);
  const offered = descriptor?.capabilities.find(({ name }) => name === capability);
  if (ruling.decision !== "GRANTED" || !descriptor || !offered) return { ruling };
  const scope = {
    principal_class: principal.principal_class,
    dataset: descriptor.dataset,
    capabilities: [offered.name],
    max_sensitivity: offered.sensitivity,
  };
  const expiresAt = Date.now() + 1000 * (request.grant_ttl_s ?? 300);
  return {
    ruling,
    grant: { scope, token: notary.sign({ scope, expiresAt, revision: descriptor.revision }) },
  };
}

async function lookUp(run: Run, { datasets, cache, policy }: Plane): Promise<Change> {
  const { question, grant, descriptor, request } = run;
  const versions = [descriptor?.revision, descriptor?.schema_version, policy.policy_version];
  const cacheKey = JSON.stringify([question, grant?.scope, request.freshness, versions]);
  // A grant that is not live reads nothing. Execution will then say why.
  const live = await datasets.verify(callFor(run)).then(
    () => true,
    () => false,
  );
  return { cacheKey, cached: live ? cache.get(cacheKey) : undefined };
}

async function execute({ plan }: Run, { datasets }: Plane): Promise<Change> {
  if (!plan) return { errors: ["there is no plan"] };
  return datasets.invoke(plan).then(
    (executed) => ({ executed }),
    (error: Error) => ({ errors: [error.message] }),
  );
}

function validate({ executed, descriptor, cacheKey }: Run, { cache }: Plane): Change {
  if (cacheKey && executed && executed.revision === descriptor?.revision)
    cache.set(cacheKey, executed);
  return {};
}

function record(
  { request, principal, ruling, descriptor }: Run,
  { ledger, policy }: Plane,
): Change {
  ledger.push({
    trace_id: randomUUID(),
    request_id: randomUUID(),
    principal_class: principal.principal_class,
    decision: ruling?.decision,
    reason: ruling?.reason,
    policy_version: policy.policy_version,
    requested_dataset: request.dataset ?? null,
    dataset_id: descriptor?.dataset ?? null,
    dataset_version: descriptor?.version ?? null,
    dataset_revision: descriptor?.revision ?? null,
    schema_version: descriptor?.schema_version ?? null,
  });
  return {};
}

const WORK: Record<Stage, (run: Run, plane: Plane) => Change | Promise<Change>> = {
  interpret: ({ request }) => ({ question: request.text.toLowerCase().split(/\s+/).join(" ") }),
  discover: async (_, { datasets }) => ({ catalog: await datasets.descriptors() }),
  resolve,
  admit: decide,
  // The ruling says it all. These two only mark the path that a runtime took.
  refused: () => ({}),
  indeterminate: () => ({}),
  cache: lookUp,
  plan: (run) => ({ plan: callFor(run) }),
  execute,
  validate,
  record,
};

/** Does one stage's work. Which stage comes next is each runtime's own business. */
export type Perform = (stage: Stage, run: Run) => Promise<Run>;

export type Runtime = (perform: Perform) => (run: Run) => Promise<Run>;

export function performer(plane: Plane): Perform {
  return async (stage, run) => ({
    ...run,
    ...(await WORK[stage](run, plane)),
    path: [...run.path, stage],
  });
}
