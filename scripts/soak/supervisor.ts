import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import type { ArmedFault, FaultProxy } from "@portproof/postgres/testing";
import { draw } from "./plan.js";
import type { WorkerMessage } from "./worker.js";

const CALLS_PER_WORKER = 3;
const CALLS_PER_KILL = 40;
const CUT_CHANCE = 0.2;
const DUPLICATE_CHANCE = 0.1;
const RETRY_MS = 500;
const STALL_MS = 180_000;

export interface SoakSettings {
  calls: number;
  workers: number;
  seed: number;
}

export interface Faults {
  kills: number;
  cuts: number;
}

/** Hands the calls to worker processes until each is finished, killing and cutting on the way. */
export async function supervise(
  { calls, workers, seed }: SoakSettings,
  { proxy, schema, providerUrl }: { proxy: FaultProxy; schema: string; providerUrl: string },
): Promise<Faults> {
  const queue = Array.from({ length: calls }, (_, call) => call).flatMap((call) =>
    draw(seed, "duplicate", call) < DUPLICATE_CHANCE ? [call, call] : [call],
  );
  const finished = new Set<number>();
  const children = new Set<ChildProcess>();
  const inFlight = new Map<ChildProcess, number[]>();
  const cuts: ArmedFault[] = [];
  let kills = 0;
  let over = false;
  let end: (error?: Error) => void = () => {};
  const ended = new Promise<void>((resolve, reject) => {
    end = (error) => (error ? reject(error) : resolve());
  });
  const stall = setTimeout(() => end(new Error(`No call finished for ${STALL_MS} ms.`)), STALL_MS);

  function handOut(): void {
    for (const [child, held] of inFlight) {
      for (const call of queue.splice(0, over ? 0 : CALLS_PER_WORKER - held.length)) {
        held.push(call);
        child.send(call, () => {});
      }
    }
  }

  function retire(child: ChildProcess): void {
    queue.unshift(...(inFlight.get(child) ?? []));
    inFlight.delete(child);
    child.kill("SIGKILL");
  }

  // Faults follow progress, not time, so that a slow machine gets as many as a fast one.
  function injectFaults(step: number): void {
    const pick = (what: string, count: number, at = step): number =>
      Math.floor(count * draw(seed, what, at));
    if (draw(seed, "cut", step) < CUT_CHANCE) {
      const point = pick("point", 2) ? "commit" : 1 + pick("statement", 20);
      cuts.push(pick("side", 2) ? proxy.cutBefore(point) : proxy.cutAfter(point));
    }
    const victim = [...inFlight.keys()][pick("victim", inFlight.size)];
    if (
      victim &&
      step % CALLS_PER_KILL === pick("kill", CALLS_PER_KILL, Math.floor(step / CALLS_PER_KILL))
    ) {
      kills++;
      retire(victim);
      spawn();
    }
  }

  function onMessage(child: ChildProcess, message: WorkerMessage): void {
    if (message === "ready") inFlight.set(child, []);
    const held = inFlight.get(child);
    if (message === "ready" || !held) return;
    const { call } = message;
    held.splice(held.indexOf(call), 1);
    if (!message.finished) {
      setTimeout(() => queue.push(call) && handOut(), RETRY_MS).unref();
    } else if (!finished.has(call)) {
      stall.refresh();
      injectFaults(finished.size);
      if (finished.add(call).size === calls) end();
    }
  }

  function spawn(): void {
    const child = fork(
      fileURLToPath(new URL("worker.ts", import.meta.url)),
      [schema, providerUrl],
      {
        cwd: new URL("../..", import.meta.url),
        execArgv: ["--import", "tsx"],
        env: { ...process.env, DATABASE_URL: proxy.url },
      },
    );
    children.add(child);
    child.on("error", end).on("exit", (code, signal) => {
      children.delete(child);
      if (!child.killed) end(new Error(`A worker ended by itself (${signal ?? code}).`));
    });
    child.on("message", (message: WorkerMessage) => {
      if (over) return;
      onMessage(child, message);
      handOut();
    });
  }

  try {
    for (let started = 0; started < workers; started++) spawn();
    await ended;
    return { kills, cuts: cuts.filter(({ fired }) => fired).length };
  } finally {
    over = true;
    clearTimeout(stall);
    await Promise.all([...children].map((child) => child.kill("SIGKILL") && once(child, "exit")));
  }
}
