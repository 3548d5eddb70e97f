import { type StdioOptions, spawnSync } from "node:child_process";

// Under `npx -p pnpm -c "…"`, an inner npx would take the outer one's flags for its own.
for (const flag of ["call", "package", "yes"]) delete process.env[`npm_config_${flag}`];

function run(command: string, cwd: string, stdio: StdioOptions): void {
  console.log(`\n$ ${command}`);
  const { status, stdout, stderr } = spawnSync(command, { cwd, shell: true, stdio });
  if (status === 0) return;
  console.error(`${stdout ?? ""}${stderr ?? ""}\nFailed: ${command}`);
  process.exit(1);
}

/** Runs a command with its output shown, and ends this process if it fails. */
export const step = (command: string, cwd = "."): void => run(command, cwd, "inherit");

/** The same, with the output shown only if it fails. */
export const quietStep = (command: string, cwd = "."): void => run(command, cwd, "pipe");
