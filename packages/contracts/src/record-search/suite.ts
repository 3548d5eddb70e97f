import type { RecordSearchProvider } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { RecordSearchFixture } from "./shape.js";

export type { RecordSearchCapabilities, RecordSearchFixture } from "./shape.js";

export function describeRecordSearchContract<A extends RecordSearchProvider>(
  name: string,
  fixture: RecordSearchFixture<A>,
): void {
  describeContract(async () => (await import("./contract.js")).recordSearchContract, name, fixture);
}
