// The sides that are not here yet become the projects of one workspace, so one install serves all.
import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, resolve } from "node:path";
import type { Pair } from "./pair.js";

const ROOT = ".sides";

function dependenciesOf(pair: Pair, version: string): Record<string, string> {
  return { ...pair.family.beside?.(version), [pair.package]: version };
}

export function folderOf(pair: Pair, version: string): string {
  const names = Object.entries(dependenciesOf(pair, version)).map((one) => one.join("-"));
  return `${ROOT}/${names.join("+").replaceAll("@", "").replaceAll("/", "-")}`;
}

export function install(pairs: readonly Pair[]): void {
  const sides = pairs.flatMap((pair) =>
    [pair.before, pair.after].map(
      (version) => [folderOf(pair, version), dependenciesOf(pair, version)] as const,
    ),
  );
  const missing = new Map(sides.filter(([folder]) => !existsSync(folder)));
  if (missing.size === 0) return;
  mkdirSync(ROOT, { recursive: true });
  const workspace = mkdtempSync(`${ROOT}/install-`);
  const projectOf = (folder: string): string => resolve(workspace, basename(folder));
  for (const [folder, dependencies] of missing) {
    const project = projectOf(folder);
    mkdirSync(project);
    writeFileSync(`${project}/package.json`, JSON.stringify({ private: true, dependencies }));
    writeFileSync(`${project}/load.mjs`, "export const load = (name) => import(name);\n");
  }
  copyFileSync("sides-workspace.yaml", `${workspace}/pnpm-workspace.yaml`);
  execFileSync("pnpm", ["install", "--prefer-offline", "--loglevel=error"], {
    cwd: workspace,
    stdio: ["ignore", 2, 2],
  });
  // Only now, so that an install that was cut short is not taken for a whole one.
  for (const folder of missing.keys()) symlinkSync(projectOf(folder), folder, "junction");
}
