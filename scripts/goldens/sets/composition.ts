import { InMemorySource } from "@portproof/in-memory";
import { type CompositionRequest, createResolver, type ResolverOptions } from "@portproof/runtime";
import { outcomeOf, readCases } from "../cases.js";
import type { GoldenFiles } from "../goldens.js";

type Spec = Record<string, unknown>;

interface Case {
  rules: string[];
  layers: Record<
    string,
    { manifest?: Spec; policies?: Spec[]; theme?: Spec; apiVersion?: string; labels?: Spec }
  >;
  /** That many empty scopes between `app` and the root. */
  ancestors?: number;
  request?: Partial<CompositionRequest>;
  options?: ResolverOptions;
  installed?: Record<string, string[]>;
}

async function sourceFor({ layers, ancestors = 0 }: Case): Promise<InMemorySource> {
  const source = new InMemorySource();
  const save = (
    layer: string,
    kind: string,
    name: string,
    spec: Spec,
    rest = {},
  ): Promise<string> => {
    const [scope = "", tenant] = layer.split("/");
    return source.save(
      scope,
      { apiVersion: "v1", kind, metadata: { name }, spec, ...rest },
      { tenant },
    );
  };
  for (let n = 0; n < ancestors; n++) {
    const scope = n === 0 ? "app" : `up${n}`;
    await save(scope, "ScopeManifest", scope, { parentScope: `up${n + 1}` });
  }
  for (const [
    layer,
    { manifest, policies = [], theme, apiVersion = "v1", labels },
  ] of Object.entries(layers)) {
    if (manifest) await save(layer, "ScopeManifest", layer.replace(/\/.*/, ""), manifest);
    for (const [n, rules] of policies.entries())
      await save(layer, "LayerPolicy", `p${n}`, { rules });
    if (theme)
      await save(layer, "Theme", "t", theme, { apiVersion, metadata: { name: "t", labels } });
  }
  return source;
}

const labelOf = ({ scope, tenant }: { scope: string; tenant: string | null }): string =>
  tenant ? `${scope}/${tenant}` : scope;

async function resolve(given: Case): Promise<unknown> {
  const installed = (tenant: string): string[] => given.installed?.[tenant] ?? [];
  const resolver = createResolver(await sourceFor(given), { ...given.options, installed });
  const request = { scope: "app", kind: "Theme", name: "t", ...given.request };
  const { provenance, ...resolved } = await resolver.resolve(request);
  return {
    chain: (await resolver.chain(request.scope, request.tenant)).map(labelOf).join(", "),
    // Without etags, which differ from run to run.
    steps: provenance.steps.map(
      (step) =>
        `${labelOf(step)}: ${step.found ? step.layer : "nothing"}${step.contributed ? ", contributed" : ""}`,
    ),
    effectiveLayer: provenance.effectiveLayer,
    ...resolved,
  };
}

export async function produce(): Promise<GoldenFiles> {
  const files: GoldenFiles = {};
  for (const [name, given] of Object.entries(readCases<Record<string, Case>>("composition"))) {
    files[`${name}.json`] = await outcomeOf(() => resolve(given));
  }
  return files;
}
