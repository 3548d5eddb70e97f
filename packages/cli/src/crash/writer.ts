// The process that gets killed. It opens the data and makes the calls that the command sends it.
import { once } from "node:events";
import { type AnyShape, codeOf, createManualClock } from "@portproof/kit";
import { loadContract } from "../contracts.js";
import { loadSubjects } from "../run/subjects.js";

export interface WriterOrders {
  subject: { contract: string; source: string; index: number };
  capabilities: object;
  /** What `create` got. */
  context: { namespace: string };
}

export interface WriterCall {
  method: string;
  args: unknown[];
}

export type WriterReply = { value?: unknown } | { message: string; code: string | undefined };

const reply = (message: WriterReply): unknown => process.send?.(message);

export async function serveUntilKilled(): Promise<void> {
  const ordered = once(process, "message");
  reply({});
  const [{ subject, capabilities, context }] = (await ordered) as [WriterOrders];
  const contract = await loadContract(subject.contract);
  const fixture = (await loadSubjects(contract, subject.source))[subject.index]?.fixture;
  await fixture.beforeAll?.();
  const adapter: AnyShape = await fixture.reopen({
    ...contract.supplies?.({ capabilities, fixture, namespace: context.namespace }),
    ...context,
    clock: createManualClock(),
    signal: new AbortController().signal,
    defer: () => {},
  });
  process.on("message", async ({ method, args }: WriterCall) => {
    try {
      reply({ value: await adapter[method](...args) });
    } catch (error) {
      reply({ message: String(Object(error).message ?? error), code: codeOf(error) });
    }
  });
  reply({});
}
