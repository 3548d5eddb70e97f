import { execSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const RELEASE = "7b07f08";
const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The released commit's source, on today's libraries. The folder goes when the process ends. */
export function checkOutRelease(): string {
  const folder = join(ROOT, ".reports", `released-${process.pid}`);
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  mkdirSync(folder, { recursive: true });
  execSync(`git archive ${RELEASE} | tar -xC "${folder}"`, { cwd: ROOT });
  for (const name of readdirSync(join(folder, "packages"))) {
    const modules = join("packages", name, "node_modules");
    symlinkSync(join(ROOT, modules), join(folder, modules));
  }
  return folder;
}
