import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

const PROGRAM = fileURLToPath(new URL("program.mjs", import.meta.url));

export const PATIENTLY = { timeout: 60_000 };

export const hasPython = spawnSync("python3", ["--version"]).status === 0;

function isRunning(pid: string) {
  const { stdout, error } = spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" });
  if (error) throw error;
  return /^\s*[^Z\s]/.test(stdout);
}

/** A program with one fault, which starts a process of its own. */
export function faultyProgram(fault: string) {
  const folder = mkdtempSync(join(tmpdir(), "wire-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const pidFile = join(folder, "pids");
  const pids = () => readFileSync(pidFile, "utf8").trim().split("\n");
  return {
    command: [process.execPath, PROGRAM, fault, pidFile],
    hangingFile: `${pidFile}.hanging`,
    running: () => pids().filter(isRunning),
    expectGone: () => expect.poll(() => pids().filter(isRunning), PATIENTLY).toEqual([]),
  };
}
