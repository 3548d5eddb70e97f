import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { stripVTControlCharacters } from "node:util";
import { withinLimit } from "../deadline.js";
import { printable } from "../show.js";

const STDERR_KEPT = 16_000;
const STDERR_SHOWN = { lines: 20, characters: 2_000 };
const DRAIN_MS = 1_000;

// Leaves a guard in the program's process group, which waits on a pipe from this process. The pipe
// closes however this process ends, even by SIGKILL, and the guard then kills the whole group.
const GUARDED = '( (read _ <&3; kill -9 -$$) >/dev/null 2>&1 & ); exec "$@" 3<&-';

export interface ProgramOptions {
  /** A line for the shell, or a program and its arguments. */
  command: string | readonly string[];
  cwd?: string;
  /** Added to this process's environment. */
  env?: Readonly<Record<string, string>>;
}

/** Something that speaks the protocol. */
export interface Program {
  readonly stdin: Writable;
  readonly stdout: Readable;
  /** Says how it ended, such as "exited with code 3", once all that it wrote has been read. */
  readonly ended: Promise<string>;
  /** The end of what it has written to standard error since the last call. */
  takeStderr(): string;
  /** Closes its input, and after `graceMs` kills it and whatever it has started. */
  stop(graceMs: number): Promise<void>;
}

function launch({ command, cwd, env }: ProgramOptions): ChildProcess {
  const options = { cwd, env: { ...process.env, ...env } };
  if (process.platform === "win32") {
    const [file = "", ...args] = [command].flat();
    return spawn(file, args, { ...options, shell: typeof command === "string" });
  }
  const words = typeof command === "string" ? ["/bin/sh", "-c", command] : command;
  return spawn("/bin/sh", ["-c", GUARDED, "sh", ...words], {
    ...options,
    detached: true,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
}

function killAll({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (process.platform === "win32") spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // They are gone already.
  }
}

function atMost<T>(milliseconds: number, promise: Promise<T>): Promise<T | undefined> {
  return withinLimit(milliseconds, () => promise).catch(() => undefined);
}

export function startProgram(options: ProgramOptions): Program {
  const child = launch(options);
  const [stdin, stdout, stderr] = child.stdio as unknown as [Writable, Readable, Readable];
  let written = "";
  stderr.setEncoding("utf8").on("data", (text: string) => {
    written = (written + text).slice(-STDERR_KEPT);
  });
  // A broken pipe means that the program is gone, which `ended` reports.
  for (const stream of child.stdio) stream?.on("error", () => {});

  const drained = new Promise((resolve) => child.once("close", resolve));
  const exited = new Promise<string>((resolve) => {
    child.on("error", ({ message }) => {
      resolve(`could not start in ${options.cwd ?? process.cwd()} (${message})`);
    });
    child.once("exit", (code, signal) => {
      resolve(signal ? `was ended by ${signal}` : `exited with code ${code}`);
    });
  });
  let gone = false;
  const ended = exited.then(async (how) => {
    killAll(child);
    gone = true;
    // A process that has left the group may still hold the pipes.
    await atMost(DRAIN_MS, drained);
    for (const stream of child.stdio) stream?.destroy();
    return how;
  });

  return {
    stdin,
    stdout,
    ended,
    takeStderr() {
      const plain = stripVTControlCharacters(written).replaceAll("\r\n", "\n");
      const lines = printable(plain).trimEnd().split("\n");
      written = "";
      return lines.slice(-STDERR_SHOWN.lines).join("\n").slice(-STDERR_SHOWN.characters);
    },
    async stop(graceMs) {
      stdin.end();
      await atMost(graceMs, exited);
      if (!gone) killAll(child);
      await ended;
    },
  };
}
