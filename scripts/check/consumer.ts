// Projects outside the checkout, which use the packages as a newcomer would.
import assert from "node:assert/strict";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { quietStep, step } from "./shell.js";
import { checkVerdicts } from "./verdicts.js";

export const scratch = mkdtempSync(join(tmpdir(), "portproof-packages-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

// pnpm passes its own settings on in variables that npm warns about.
for (const name of Object.keys(process.env)) {
  if (/^npm_config_(verify_deps|_jsr|npm_globalconfig|recursive)/.test(name))
    delete process.env[name];
}

export const NPM_INSTALL = "npm install --prefer-offline --no-audit --no-fund";
const DRIVERS = ["better-sqlite3", "sqlite-vec", "pg", "drizzle-orm"];
const EXAMPLES = readdirSync("docs/examples").filter((file) => /^(minisearch|without)/.test(file));

export const tarballOf = (name: string): string =>
  join(scratch, `${name.replace("@", "").replace("/", "-")}-${manifest.version}.tgz`);

const VERSIONS = { ...manifest.dependencies, ...manifest.devDependencies };

export const pinned = (...names: (keyof typeof VERSIONS)[]): string =>
  names.map((name) => `"${name}@${VERSIONS[name]}"`).join(" ");

/** Builds and packs these packages, each once, and returns their tarballs. */
export function pack(...names: string[]): string[] {
  const missing = names.filter((name) => !existsSync(tarballOf(name)));
  const filters = missing.map((name) => `--filter ${name}`).join(" ");
  if (filters) quietStep(`pnpm ${filters} pack --pack-destination "${scratch}"`);
  return names.map(tarballOf);
}

export function emptyProject(name: string): string {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  return folder;
}

/** The README's adapter, with what it needs in production as its dependencies. */
export function exampleProject(name: string): string {
  const folder = emptyProject(name);
  const [core] = pack("@portproof/core");
  const dependencies = { "@portproof/core": `file:${core}`, minisearch: VERSIONS.minisearch };
  const own = { private: true, type: "module", dependencies };
  writeFileSync(join(folder, "package.json"), JSON.stringify(own));
  for (const file of EXAMPLES) copyFileSync(join("docs/examples", file), join(folder, file));
  return folder;
}

/** The packages that npm or pnpm has put into a project, directly needed or not. */
export function installedIn(project: string): string[] {
  const paths = readdirSync(project, { recursive: true, encoding: "utf8" });
  const names = paths.flatMap(
    (path) => /node_modules\/((?:@[^/]+\/)?[^@./][^/]*)\/package\.json$/.exec(path)?.[1] ?? [],
  );
  return [...new Set(names)].sort();
}

export function assertNoDriver(project: string): void {
  const installed = installedIn(project);
  assert(installed.includes("portproof"));
  assert.deepEqual(
    installed.filter((name) => DRIVERS.includes(name)),
    [],
    "grading an adapter needs no database driver",
  );
}

export function gradeFromVitest(project: string): void {
  step("node_modules/.bin/vitest run .test.", project);
  checkVerdicts(project);
}

export function gradeFromCommand(project: string): void {
  step(
    "node_modules/.bin/portproof run record-search --subject minisearch-fixture.ts:fixture",
    project,
  );
}

/** The examples and every entry point that needs no driver, with `skipLibCheck` off. */
export function typeCheck(project: string, resolution: "nodenext" | "bundler" = "nodenext"): void {
  const entryPoints = Object.keys(manifest.exports)
    .filter((subpath) => !/postgres|\.json$/.test(subpath))
    .map((subpath, at) => `export * as entry${at} from "portproof${subpath.slice(1)}";\n`);
  writeFileSync(join(project, "entry-points.ts"), entryPoints.join(""));
  const module = resolution === "bundler" ? "preserve" : "nodenext";
  const options = `--noEmit --strict --target es2022 --types node --module ${module}`;
  step(`node_modules/.bin/tsc ${options} entry-points.ts ${EXAMPLES.join(" ")}`, project);
}
