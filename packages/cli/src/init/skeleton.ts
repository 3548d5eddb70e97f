import type { AnyContract } from "@portproof/kit";
import { pascalCase, type Recipe, recipeFor } from "./recipes.js";
import { comment, indented, signature } from "./stubs.js";

export interface SkeletonFile {
  name: string;
  text: string;
}

function adapterLines(
  { id }: AnyContract,
  { port, portFrom, imports, adapter, context }: Recipe,
): string[] {
  const body = Array.isArray(adapter)
    ? ["return {", ...indented(adapter), "};"]
    : [
        ...signature(adapter),
        "return async (...args) => {",
        `  throw notImplemented("${port}", args);`,
        "};",
      ];
  return [
    `import type { ${port} } from "${portFrom}";`,
    ...imports,
    "",
    `// Its members and rules: node_modules/portproof/docs/rules/${id}.md`,
    `export function create${port}(${context ? `_context: ${context}` : ""}): ${port} {`,
    ...indented(body),
    "}",
    "",
    "function notImplemented(method: string, _args: unknown): Error {",
    `  return new Error(\`Implement \${method} in ${id}.ts\`);`,
    "}",
  ];
}

/** Commented out at their defaults, since an adapter that does nothing yet has none to declare. */
function capabilityLines({ capabilities, declaredBy }: AnyContract): string[] {
  if (!capabilities || declaredBy) return [];
  const defaults = capabilities.parse({});
  const lines = Object.entries(capabilities.shape).flatMap(([name, { description = "" }]) => [
    ...comment(description),
    `// ${name}: ${JSON.stringify(defaults[name])},`,
  ]);
  return ["capabilities: {", ...indented(lines), "},"];
}

function fixtureLines(contract: AnyContract, recipe: Recipe): string[] {
  const { port, fixtureType, members } = recipe;
  const fixture = { create: () => ({}) };
  const capabilities = contract.capabilities?.parse({}) ?? {};
  const supplied = Object.keys(contract.supplies?.({ capabilities, fixture, namespace: "" }) ?? {});
  const context = [...supplied, "namespace", "tmpDir", "clock", "signal", "defer"].join(", ");
  const optional = Object.entries<{ about: string; required?: boolean }>(contract.members ?? {})
    .filter(([, { required }]) => !required)
    .flatMap(([name, { about }]) => comment(`Optional, ${name}: ${about}`));
  return [
    `import type { ${fixtureType} } from "portproof";`,
    `import { create${port} } from "./${contract.id}.js";`,
    "",
    `export const fixture: ${fixtureType} = {`,
    ...indented([
      `name: "My${port}",`,
      ...comment(`A fresh, empty adapter. It is given { ${context} }.`),
      recipe.context ? `create: create${port},` : `create: () => create${port}(),`,
      ...members,
      ...capabilityLines(contract),
      ...optional,
    ]),
    "};",
  ];
}

function testLines({ id }: AnyContract, { port }: Recipe): string[] {
  const suite = `describe${pascalCase(id)}Contract`;
  return [
    `import { ${suite} } from "portproof";`,
    `import { fixture } from "./${id}.fixture.js";`,
    "",
    `${suite}("My${port}", fixture);`,
  ];
}

/** The fixture has a file of its own, so that the command can load it without vitest. */
export async function skeletonOf(contract: AnyContract): Promise<SkeletonFile[]> {
  const recipe = await recipeFor(contract);
  const parts = { ts: adapterLines, "fixture.ts": fixtureLines, "test.ts": testLines };
  return Object.entries(parts).map(([ending, linesOf]) => ({
    name: `${contract.id}.${ending}`,
    text: `${linesOf(contract, recipe).join("\n")}\n`,
  }));
}
