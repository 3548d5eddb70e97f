import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const readJson = (path: string) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));

export function compilerOptions(): ts.CompilerOptions {
  const { compilerOptions } = readJson("tsconfig.base.json");
  return {
    ...ts.convertCompilerOptionsFromJson(compilerOptions, ROOT).options,
    pathsBasePath: ROOT,
  };
}

/** The source file behind each name that users can import. */
export function entryPoints(): Record<string, string> {
  const options = compilerOptions();
  const subpaths = Object.keys(readJson("package.json").exports).filter(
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
