import { writeSync } from "node:fs";
import { type AnyShape, createManualClock } from "@portproof/kit";
import { loadContract } from "../contracts.js";
import { loadSubjects } from "../run/subjects.js";
import { stepOf, type Workload, workloads } from "./workloads.js";

/** The writer reports each acknowledged step as a line on this descriptor. */
export const ACKNOWLEDGEMENTS = 3;

export interface WriterOrders {
  contract: string;
  source: string;
  subject: number;
  capabilities: object;
  namespace: string;
  tmpDir: string;
  firstStep: number;
}

/** Writes until it is killed. It also ends when the command does, by failing to report. */
export async function writeUntilKilled(orders: WriterOrders): Promise<never> {
  const { capabilities, namespace, tmpDir } = orders;
  const contract = await loadContract(orders.contract);
  const workload = workloads[contract.id] as Workload<AnyShape>;
  const fixture = (await loadSubjects(contract, orders.source))[orders.subject]?.fixture;
  await fixture.beforeAll?.();
  const context = {
    ...contract.supplies?.({ capabilities, fixture }),
    namespace,
    tmpDir,
    clock: createManualClock(),
    signal: new AbortController().signal,
    defer: () => {},
  };
  const adapter = await fixture.reopen(context);
  for (let n = orders.firstStep; ; n++) {
    const { slot, version } = stepOf(n);
    if (version === 0) await workload.remove(adapter, slot);
    else await workload.write(adapter, slot, version, { capabilities, context });
    // Synchronous, so that no step is acknowledged without the command learning of it in time.
    writeSync(ACKNOWLEDGEMENTS, `${n}\n`);
  }
}
