import { isDeepStrictEqual } from "node:util";
import { parseInput, type Source, type SourceDocument } from "@portproof/core";
import { compareCodePoints, isJsonObject, sourceNameSchema } from "@portproof/core/internal";
import { z } from "zod";
import { CompositionError, type CompositionWarning } from "./types.js";

const MANIFEST = "ScopeManifest";
const POLICY = "LayerPolicy";
export const STRUCTURAL_KINDS: readonly string[] = [MANIFEST, POLICY];

const MAX_CHAIN_SCOPES = 16;

const ruleSchema = z.strictObject({
  inherit: z.boolean().default(true),
  merge: z.enum(["replace", "fields"]).default("replace"),
  tenantOverlay: z.boolean().default(true),
});

export type LayerRule = z.infer<typeof ruleSchema>;

const parentSchema = sourceNameSchema.nullish();

function readField<T>(schema: z.ZodType<T>, value: unknown, field: string, holder: string): T {
  try {
    return parseInput(schema, value, field);
  } catch (error) {
    throw new CompositionError("invalid_policy", `${holder}: ${(error as Error).message}`);
  }
}

async function manifestOf(source: Source, scope: string): Promise<SourceDocument["spec"]> {
  return (await source.get({ scope, kind: MANIFEST, name: scope }))?.doc.spec ?? {};
}

/** The scope and its ancestors, nearest first. */
export async function walkParents(
  source: Source,
  start: string,
  rootScope: string,
): Promise<{ scopes: string[]; warnings: CompositionWarning[] }> {
  const scopes = [start];
  for (let scope = start; ; scopes.push(scope)) {
    if (scopes.length > MAX_CHAIN_SCOPES) {
      const message = `The chain from "${start}" is longer than the limit of ${MAX_CHAIN_SCOPES} scopes.`;
      throw new CompositionError("chain_too_deep", message);
    }
    const { parentScope } = await manifestOf(source, scope);
    const parent = readField(
      parentSchema,
      parentScope,
      "spec.parentScope",
      `${MANIFEST} "${scope}"`,
    );
    scope = parent ?? rootScope;
    if (!scopes.includes(scope)) continue;
    const message = `The parents of "${start}" form a cycle: ${[...scopes, scope].join(" → ")}.`;
    return { scopes, warnings: parent ? [{ code: "cycle", message }] : [] };
  }
}

/** The mandatory packages and the installed ones, by code point, less those in `except`. */
export async function catalogOf(
  source: Source,
  installed: readonly string[],
  except: readonly string[],
): Promise<string[]> {
  const members = new Set(installed);
  for (const scope of await source.listScopes()) {
    if (except.includes(scope)) continue;
    const { mandatory, ownerTenant } = await manifestOf(source, scope);
    if (mandatory === true && (ownerTenant ?? null) === null) members.add(scope);
  }
  return [...members].filter((scope) => !except.includes(scope)).sort(compareCodePoints);
}

export async function ruleFor(source: Source, scope: string, kind: string): Promise<LayerRule> {
  const policies = STRUCTURAL_KINDS.includes(kind)
    ? []
    : await source.list(scope, { kinds: [POLICY] });
  const [first, ...others] = policies.flatMap(({ metadata: { name }, spec }) => {
    const holder = `${POLICY} "${name}" in scope "${scope}"`;
    const rules = spec.rules ?? {};
    if (!isJsonObject(rules))
      throw new CompositionError("invalid_policy", `${holder}: spec.rules must be an object`);
    if (!Object.hasOwn(rules, kind)) return [];
    return [{ name, rule: readField(ruleSchema, rules[kind], `spec.rules.${kind}`, holder) }];
  });
  const rival = others.find(({ rule }) => !isDeepStrictEqual(rule, first?.rule));
  if (rival) {
    const message = `The policies "${first?.name}" and "${rival.name}" in scope "${scope}" disagree about ${kind}.`;
    throw new CompositionError("invalid_policy", message);
  }
  return first?.rule ?? ruleSchema.parse({});
}
