import { PortError, parseInput, type ServedDocument, type Source } from "@portproof/core";
import { sourceNameSchema, sourcePathSchema } from "@portproof/core/internal";
import { z } from "zod";
import { mergeOver, originsOf } from "./merge.js";
import { catalogOf, type LayerRule, ruleFor, STRUCTURAL_KINDS, walkParents } from "./structure.js";
import type {
  ComposedDocument,
  CompositionLayer,
  CompositionResolver,
  CompositionWarning,
  ResolverOptions,
} from "./types.js";

const name = sourceNameSchema;
const names = z.array(name);
const nameOrNone = name.nullish();

const optionsSchema = z.strictObject({
  rootScope: name.default("_lib"),
  kinds: z
    .array(
      z.strictObject({
        kind: name,
        inheritable: z.boolean().default(true),
        display: z.unknown().optional(),
      }),
    )
    .default([]),
  installed: z
    .custom<ResolverOptions["installed"]>(
      (value) => typeof value === "function",
      "must be a function",
    )
    .optional(),
});

const requestSchema = z.strictObject({
  scope: name,
  kind: name,
  name,
  apiVersion: sourcePathSchema.optional(),
  tenant: name.nullish(),
});

type Request = z.infer<typeof requestSchema>;

interface Route {
  layers: CompositionLayer[];
  catalog: string[];
  warnings: CompositionWarning[];
}

interface Read extends CompositionLayer {
  served: ServedDocument | null;
}

function layersOf(
  scopes: readonly string[],
  tenant: string | null | undefined,
): CompositionLayer[] {
  return scopes.flatMap((scope) => [
    ...(tenant ? [{ scope, tenant }] : []),
    { scope, tenant: null },
  ]);
}

function compose(
  request: Request,
  { merge }: LayerRule,
  route: Route,
  reads: Read[],
): ComposedDocument {
  const hits = reads.filter(
    (read): read is Read & { served: ServedDocument } => read.served !== null,
  );
  const label = `${request.kind} "${request.name}"`;
  const apiVersions = [...new Set(hits.map(({ served }) => served.doc.apiVersion))];
  if (apiVersions.length > 1) {
    throw new PortError(
      "ambiguous_key",
      `${label} is found as ${apiVersions.join(" and ")}. Give an apiVersion.`,
    );
  }
  const packages = hits.map(({ scope }) => scope).filter((scope) => route.catalog.includes(scope));
  const conflict = {
    code: "catalog_conflict",
    message: `${label} is in the packages ${packages.join(" and ")}.`,
  } as const;

  const [primary] = hits;
  const contributors: Read[] = merge === "fields" ? hits : hits.slice(0, 1);
  const specs = hits.map(({ scope, served }) => ({ scope, value: served.doc.spec }));
  const merged =
    merge === "fields" && specs.reduceRight((lower, { value }) => mergeOver(lower, value), {});
  return {
    doc: primary
      ? structuredClone({ ...primary.served.doc, ...(merged && { spec: merged }) })
      : null,
    isInherited: primary !== undefined && primary.scope !== request.scope,
    provenance: {
      steps: reads.map((read) => ({
        scope: read.scope,
        tenant: read.tenant,
        found: read.served !== null,
        contributed: contributors.includes(read),
        layer: read.served?.layer ?? null,
        etag: read.served?.etag ?? null,
      })),
      effectiveLayer: primary ? { scope: primary.scope, tenant: primary.tenant } : null,
    },
    contributionsByField: merged ? Object.fromEntries(originsOf(merged, specs, "spec")) : {},
    warnings: packages.length > 1 ? [...route.warnings, conflict] : route.warnings,
  };
}

/**
 * Says which document applies in a scope, and where it came from. It only reads, and caches
 * nothing: to find the catalog, each call reads every scope's manifest. An error of the Source
 * rejects the call, and is never taken for a miss.
 */
export function createResolver(source: Source, options: ResolverOptions = {}): CompositionResolver {
  const { rootScope, kinds, installed } = parseInput(optionsSchema, options, "options");

  async function routeOf({ scope, kind, tenant }: Request, rule: LayerRule): Promise<Route> {
    const isStructural = STRUCTURAL_KINDS.includes(kind);
    const overlaid = rule.tenantOverlay && !isStructural ? tenant : null;
    const own = layersOf([scope], overlaid);
    const isLocal = isStructural || kinds.some((one) => one.kind === kind && !one.inheritable);
    if (isLocal || !rule.inherit) return { layers: own, catalog: [], warnings: [] };

    const { scopes, warnings } = await walkParents(source, scope, rootScope);
    const added =
      tenant && installed ? parseInput(names, await installed(tenant), "installed") : [];
    const catalog = await catalogOf(source, added, [rootScope, ...scopes]);
    const layers = [...own, ...layersOf(catalog, null), ...layersOf(scopes.slice(1), overlaid)];
    return { layers, catalog, warnings };
  }

  return {
    async chain(scope, tenant) {
      parseInput(nameOrNone, tenant, "tenant");
      const { scopes } = await walkParents(source, parseInput(name, scope, "scope"), rootScope);
      return layersOf(scopes, tenant);
    },

    async resolve(given) {
      const request = parseInput(requestSchema, given, "request");
      const { scope: _, tenant: __, ...key } = request;
      const rule = await ruleFor(source, request.scope, request.kind);
      const route = await routeOf(request, rule);
      const reads = route.layers.map(async ({ scope, tenant }) => ({
        scope,
        tenant,
        served: await source.get({ ...key, scope, ...(tenant && { tenant }) }),
      }));
      return compose(request, rule, route, await Promise.all(reads));
    },
  };
}
