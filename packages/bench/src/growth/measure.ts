import { cpuMs, liveMb } from "../cost.js";
import { median } from "../timing.js";
import type { Instance, Subject } from "./subject.js";
import type { Workload } from "./workload.js";

export type Growth = "flat" | "linear";
type Unit = "ms" | "reads" | "MB";
type Cost = Partial<Record<Unit, number>>;

/** One cost, at the usual size and at ten times it. */
export interface Reading {
  what: string;
  due: Growth;
  unit: Unit;
  usual: number;
  tenfold: number;
}

interface Sized extends Instance<unknown> {
  size: number;
}

const TURNS = { flat: 21, linear: 7 };
const WARM_UP_ROWS = 100;
// Below this a heap's size is noise, such as compiled code.
const LEAST_MB = 1;

async function load({ port }: Subject, { adapter, size, serverReads }: Sized): Promise<Cost> {
  const [mb, reads = 0, ms] = [liveMb(), await serverReads?.(), cpuMs()];
  for (let row = 0; row < size; row += port.batch ?? 1) await port.load(adapter, row);
  return {
    ms: cpuMs() - ms,
    ...(serverReads && { reads: (await serverReads()) - reads }),
    MB: Math.max(LEAST_MB, liveMb() - mb),
  };
}

/** The two sizes take turns, so that noise falls on both. The two passes use different rows. */
async function run(pair: Sized[], work: Workload<unknown>, turns: number, pass: number) {
  const sides = [];
  for (const side of pair) {
    sides.push({ ...side, times: [] as number[], before: await side.serverReads?.() });
  }
  for (let turn = pass; turn < 2 * turns; turn += 2) {
    for (const { adapter, size, times } of sides) {
      const row = Math.floor((turn * size) / (2 * turns));
      const started = cpuMs();
      const found = await work(adapter, { turn, row, size });
      times.push(cpuMs() - started);
      if (!found) throw new Error(`At a size of ${size}, this missed its rows: ${work}`);
    }
  }
  const costs: Cost[] = [];
  for (const { times, before = 0, serverReads } of sides) {
    const reads = serverReads && { reads: ((await serverReads()) - before) / turns };
    costs.push({ ms: median(times), ...reads });
  }
  return costs;
}

function readings(what: string, due: Growth, units: Unit[], [small, large]: Cost[]): Reading[] {
  return units.flatMap((unit) => {
    const [usual, tenfold] = [small?.[unit], large?.[unit]];
    return usual === undefined || tenfold === undefined ? [] : { what, due, unit, usual, tenfold };
  });
}

export async function* readingsOf(subject: Subject): AsyncGenerator<Reading> {
  const { port, usualSize, keepsRowsInProcess } = subject;
  const opened: Sized[] = [];
  async function* workloads(due: Growth, pass: number, note = ""): AsyncGenerator<Reading> {
    for (const [what, work] of Object.entries(port[due] ?? {})) {
      const costs = await run(opened.slice(-2), work, TURNS[due], pass);
      yield* readings(what + note, due, ["ms", "reads"], costs);
    }
  }
  try {
    const loads: Cost[] = [];
    for (const size of [WARM_UP_ROWS, usualSize, 10 * usualSize]) {
      const sized = { ...(await subject.open()), size };
      opened.push(sized);
      loads.push(await load(subject, sized));
    }
    yield* readings("load", "linear", ["ms", "reads"], loads.slice(-2));
    yield* readings("memory kept", keepsRowsInProcess ? "linear" : "flat", ["MB"], loads.slice(-2));
    yield* workloads("linear", 0);
    yield* workloads("flat", 0);
    if (!opened[0]?.analyze) return;
    for (const { analyze } of opened) await analyze?.();
    yield* workloads("flat", 1, ", with statistics");
  } finally {
    for (const { close } of opened) await close?.();
  }
}
