import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as contracts from "@portproof/contracts";
import type { AnyContract } from "@portproof/kit";
import ts from "typescript";
import type { GoldenFiles } from "../goldens.js";
import { surfaceOf } from "../surface.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const read = (path: string): string => readFileSync(join(ROOT, path), "utf8");

/** The source file behind each name that users can import. */
function entryPoints(options: ts.CompilerOptions): Record<string, string> {
  const subpaths = Object.keys(JSON.parse(read("package.json")).exports).filter(
    (path) => !path.endsWith(".json"),
  );
  const entries = subpaths.map((subpath) => {
    const name = `@portproof/${subpath === "." ? "contracts/suites" : subpath.slice(2)}`;
    const { resolvedModule } = ts.resolveModuleName(name, join(ROOT, "index.ts"), options, ts.sys);
    if (!resolvedModule) throw new Error(`package.json exports ${subpath}, which has no source.`);
    return [`portproof${subpath.slice(1)}`, resolvedModule.resolvedFileName];
  });
  return Object.fromEntries(entries);
}

function contractVocabularies(): Record<string, object> {
  const all = (Object.values(contracts) as Partial<AnyContract>[]).filter(
    (one): one is AnyContract => Array.isArray(one?.rules),
  );
  const entries = all
    .toSorted((a, b) => (a.id < b.id ? -1 : 1))
    .map(({ id, capabilities, members = {}, rules }) => [
      id,
      {
        capabilities: Object.keys(capabilities?.shape ?? {}).sort(),
        fixtureMembers: Object.keys(members).sort(),
        rules: rules.map((rule) => rule.id).sort(),
      },
    ]);
  return Object.fromEntries(entries);
}

/** GLD-03, GLD-04 and GLD-05. */
export function produce(): GoldenFiles {
  const { options } = ts.parseJsonConfigFileContent(
    JSON.parse(read("tsconfig.base.json")),
    ts.sys,
    ROOT,
  );
  const surface = surfaceOf(entryPoints(options), "portproof/core", options);
  return { "port-surface.json": { ...surface, contracts: contractVocabularies() } };
}
