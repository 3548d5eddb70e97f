import { spawnSync } from "node:child_process";

/** Runs a command with its output shown, and ends this process if it fails. */
export function step(command: string, cwd = "."): void {
  console.log(`\n$ ${command}`);
  const { status } = spawnSync(command, { cwd, shell: true, stdio: "inherit" });
  if (status === 0) return;
  console.error(`\nFailed: ${command}`);
  process.exit(1);
}
