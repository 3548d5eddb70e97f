// The process of one engine. It answers each message with what that method resolves to.
import { readFileSync } from "node:fs";
import { type Query, readBatch } from "./corpus.js";
import { type Engine, type EngineName, type EngineOptions, engines } from "./engines.js";

export interface Timed<T> {
  ms: number;
  cpuMs: number;
  value: T;
}

async function timed<T>(work: () => Promise<T>): Promise<Timed<T>> {
  const [started, before] = [performance.now(), process.cpuUsage()];
  const value = await work();
  const { user, system } = process.cpuUsage(before);
  return { ms: performance.now() - started, cpuMs: (user + system) / 1000, value };
}

let engine: Engine;

const methods = {
  async open(name: EngineName, options: EngineOptions): Promise<void> {
    engine = await engines[name](options);
  },
  index(corpus: string, from: number): Promise<Timed<void>> {
    const add = engine.prepare(readBatch(corpus, from));
    return timed(async () => void (await add()));
  },
  finish: (): Promise<Timed<void>> => timed(async () => void (await engine.finish?.())),
  hybrid: (query: Query): Promise<Timed<string[]>> => timed(() => engine.hybrid(query)),
  nearest: (query: Query): Promise<string[]> => engine.nearest(query),
  peakMegabytes: async (): Promise<number> => peakKilobytes() / 1024,
};

/** On Linux `maxRSS` starts at the size of the parent, which holds the corpus. */
function peakKilobytes(): number {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1]);
}

export type Methods = typeof methods;

process.on("message", async ([method, ...args]: [keyof Methods, ...unknown[]]) => {
  process.send?.({ answer: await Reflect.apply(methods[method], methods, args) });
});
process.on("disconnect", () => process.exit());
