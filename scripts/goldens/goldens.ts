import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * File name → content. A name that ends in `.json` takes any JSON value; any other takes text.
 * Each file in `sets/` exports `produce(): GoldenFiles | Promise<GoldenFiles>`.
 */
export type GoldenFiles = Record<string, unknown>;

export const GOLDENS_DIR = fileURLToPath(new URL("../../goldens", import.meta.url));
const SETS_DIR = fileURLToPath(new URL("sets", import.meta.url));

export function setNames(): string[] {
  return readdirSync(SETS_DIR)
    .filter((file) => file.endsWith(".ts"))
    .map((file) => basename(file, ".ts"))
    .sort();
}

export function expectedDir(set: string): string {
  return join(GOLDENS_DIR, set, "expected");
}

export function render(set: string, files: GoldenFiles): Map<string, string> {
  const rendered = Object.entries(files).map(([name, content]): [string, string] => {
    if (name.split(/[/\\]/).includes("..")) throw new Error(`${set}: ${name} leaves its folder.`);
    if (name.endsWith(".json")) return [name, `${JSON.stringify(content, null, 2)}\n`];
    if (typeof content === "string") return [name, content];
    throw new Error(`${set}: ${name} must be text, or have a name that ends in .json.`);
  });
  if (rendered.length === 0) throw new Error(`The golden set ${set} has no case.`);
  return new Map(rendered);
}

export async function produce(set: string): Promise<Map<string, string>> {
  const module: { produce(): GoldenFiles | Promise<GoldenFiles> } = await import(
    new URL(`sets/${set}.ts`, import.meta.url).href
  );
  return render(set, await module.produce());
}

export function readFrozen(dir: string): Map<string, string> {
  if (!existsSync(dir)) return new Map();
  const paths = readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(
    paths.map((path) => [relative(dir, path).replaceAll(sep, "/"), readFileSync(path, "utf8")]),
  );
}

export interface Drift {
  file: string;
  /** `undefined` for a case that has no expected file. */
  frozen: string | undefined;
  /** `undefined` for an expected file that has no case. */
  produced: string | undefined;
}

export function driftOf(dir: string, produced: Map<string, string>): Drift[] {
  const frozen = readFrozen(dir);
  return [...new Set([...produced.keys(), ...frozen.keys()])]
    .map((file) => ({ file, frozen: frozen.get(file), produced: produced.get(file) }))
    .filter((one) => one.frozen !== one.produced);
}

/** Makes `dir` hold exactly what was produced, and returns what that changed. */
export function freeze(dir: string, produced: Map<string, string>): Drift[] {
  const drift = driftOf(dir, produced);
  for (const { file, produced: text } of drift) {
    const path = join(dir, file);
    mkdirSync(dirname(path), { recursive: true });
    if (text === undefined) rmSync(path);
    else writeFileSync(path, text);
  }
  return drift;
}
