// A project that has the built package installed, beside the same vitest as the peer's kit.
import { execFileSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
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

/** Throws unless the program exits with 0. */
function node(...args: string[]): string {
  return execFileSync(process.execPath, args, { cwd: FOLDER, encoding: "utf8", stdio: "pipe" });
}

export function portproof(...args: string[]): string {
  return node(join(DIST, "cli.js"), ...args);
}

export function vitest(source: string, ...flags: string[]): string {
  writeFileSync(join(FOLDER, "one.test.js"), source);
  return node(join(BENCH, "node_modules/vitest/vitest.mjs"), "run", ...flags);
}
