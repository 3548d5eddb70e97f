import type { MessageLog } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { MessageLogFixture } from "./shape.js";

export type { MessageLogCapabilities, MessageLogFixture } from "./shape.js";

export function describeMessageLogContract<A extends MessageLog>(
  name: string,
  fixture: MessageLogFixture<A>,
): void {
  describeContract(async () => (await import("./contract.js")).messageLogContract, name, fixture);
}
