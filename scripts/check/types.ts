// Checks the types of all source, interop and bench included, and of each file that the manual quotes.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import tsconfig from "../../tsconfig.json" with { type: "json" };
import { quietStep, step } from "./shell.js";

const CONFIG = ".reports/tsconfig.json";

const tracked = (pattern: string): string[] =>
  execFileSync("git", ["ls-files", pattern], { encoding: "utf8" }).trim().split("\n");

const projects = tracked("packages/*/pnpm-lock.yaml").map((lockfile) => dirname(lockfile));
for (const project of projects.filter((one) => !existsSync(join(one, "node_modules")))) {
  // Nothing is compiled for types. A later install would take such a folder for complete.
  process.on("exit", () => rmSync(join(project, "node_modules"), { recursive: true, force: true }));
  quietStep(`pnpm -C ${project} install --frozen-lockfile --ignore-scripts --no-optional`);
}

const quoted = tracked("*.md")
  .flatMap((page) => readFileSync(page, "utf8").match(/(?<=<!-- from: )\S+\.ts(?= -->)/g) ?? [])
  // check:packages checks these in a project that has Jest.
  .filter((file) => !file.startsWith("scripts/check/runners/"));
const sources = [
  ...tsconfig.include,
  "packages/interop/shared/src",
  ...projects.map((project) => `${project}/src`),
];
const left = tsconfig.exclude.filter((path) => !path.startsWith("packages/"));
const absolute = (paths: string[]): string[] => paths.map((path) => resolve(path));

mkdirSync(dirname(CONFIG), { recursive: true });
writeFileSync(
  CONFIG,
  JSON.stringify({
    extends: resolve("tsconfig.json"),
    files: absolute(quoted),
    include: absolute(sources),
    exclude: absolute(left),
  }),
);
step(`scripts/check/node_modules/.bin/tsc -p ${CONFIG}`);
