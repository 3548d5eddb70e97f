import type { RoutineStore } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { RoutineStoreFixture } from "./shape.js";

export type { RoutineStoreFixture } from "./shape.js";

export function describeRoutineStoreContract<A extends RoutineStore>(
  name: string,
  fixture: RoutineStoreFixture<A>,
): void {
  describeContract(async () => (await import("./contract.js")).routineStoreContract, name, fixture);
}
