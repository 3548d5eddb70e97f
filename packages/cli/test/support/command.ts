import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { bundleCommand } from "./bundle.js";

export const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
// As deep as `dist`, since the command finds its examples from there.
const FOLDER = join(ROOT, `.command-${process.env.VITEST_POOL_ID}`);
const env = await bundleCommand(ROOT, FOLDER);

/** In the repository's root. `detached` lets a test signal the command together with its worker. */
export function startCommand(args: string[], { detached = false } = {}) {
  const command = ["--import", "tsx", join(FOLDER, "cli.js"), ...args];
  return spawn(process.execPath, command, { cwd: ROOT, env, detached });
}

export async function portproof(...args: string[]) {
  const child = startCommand(args);
  const ends = [text(child.stdout), text(child.stderr), once(child, "exit")] as const;
  const [stdout, stderr, [status]] = await Promise.all(ends);
  return { status, stdout, stderr };
}

export async function portproofJson(...args: string[]) {
  const { stdout, ...rest } = await portproof(...args, "--json");
  return { ...rest, ...JSON.parse(stdout) };
}
