// The process that gets killed. It opens the data and makes the calls that the command sends it.
import { type AnyShape, codeOf, createManualClock } from "@portproof/kit";
import { loadContract } from "../contracts.js";
import { loadSubjects } from "../run/subjects.js";

export interface WriterOrders {
  contract: string;
  source: string;
  subject: number;
  capabilities: object;
  namespace: string;
  tmpDir: string;
}

export interface WriterCall {
  method: string;
  args: unknown[];
}

export type WriterReply = { value?: unknown } | { message: string; code: string | undefined };

export async function serveUntilKilled(orders: WriterOrders): Promise<void> {
  process.on("disconnect", () => process.exit());
  const { capabilities, namespace, tmpDir } = orders;
  const contract = await loadContract(orders.contract);
  const fixture = (await loadSubjects(contract, orders.source))[orders.subject]?.fixture;
  await fixture.beforeAll?.();
  const adapter: AnyShape = await fixture.reopen({
    ...contract.supplies?.({ capabilities, fixture }),
    namespace,
    tmpDir,
    clock: createManualClock(),
    signal: new AbortController().signal,
    defer: () => {},
  });
  const reply = (message: WriterReply): unknown => process.send?.(message);
  process.on("message", async ({ method, args }: WriterCall) => {
    try {
      reply({ value: await adapter[method](...args) });
    } catch (error) {
      reply({ message: String(Object(error).message ?? error), code: codeOf(error) });
    }
  });
  reply({});
}
