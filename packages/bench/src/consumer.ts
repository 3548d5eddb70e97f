// A project that has the built package installed, beside the same vitest as the peer's kit.
import { execFile } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { build } from "tsup";

const BENCH = fileURLToPath(new URL("..", import.meta.url));
const ROOT = join(BENCH, "../..");
export const FOLDER = join(BENCH, `.reports/consumer-${process.pid}`);
export const DIST = join(FOLDER, "node_modules/portproof/dist");

export async function installBuild(): Promise<void> {
  process.on("exit", () => rmSync(FOLDER, { recursive: true, force: true }));
  // The build's last step, which writes declarations and CommonJS, takes most of its time.
  await build({ outDir: DIST, onSuccess: async () => {} });
  cpSync(join(ROOT, "package.json"), join(DIST, "../package.json"));
  writeFileSync(join(FOLDER, "package.json"), '{ "private": true, "type": "module" }');
  // LangGraph's kit needs the globals.
  writeFileSync(join(FOLDER, "vitest.config.js"), "export default { test: { globals: true } };");
}

/** Rejects unless the program exits with 0. */
async function node(...args: string[]): Promise<string> {
  const options = { cwd: FOLDER, maxBuffer: 2 ** 26 };
  return (await promisify(execFile)(process.execPath, args, options)).stdout;
}

export function portproof(...args: string[]): Promise<string> {
  return node(join(DIST, "cli.js"), ...args);
}

export function vitest(source: string, ...flags: string[]): Promise<string> {
  writeFileSync(join(FOLDER, "one.test.js"), source);
  return node(join(BENCH, "node_modules/vitest/vitest.mjs"), "run", ...flags);
}
