import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
export const COMMAND = ["--import", "tsx", "packages/cli/src/cli.ts"];

/** Runs the command from its source, in the repository's root. */
export function portproof(
  ...args: string[]
): Promise<{ status: number; stdout: string; stderr: string }> {
  const command = [...COMMAND, ...args];
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      command,
      { cwd: ROOT, maxBuffer: 2 ** 26 },
      (error, stdout, stderr) =>
        resolve({ status: error ? Number(error.code) : 0, stdout, stderr }),
    );
  });
}

export async function portproofJson(...args: string[]) {
  const { stdout, ...rest } = await portproof(...args, "--json");
  return { ...rest, ...JSON.parse(stdout) };
}
