import type { RoutineRunStore } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { RoutineRunStoreFixture } from "./shape.js";

export type { RoutineRunStoreFixture } from "./shape.js";

export function describeRoutineRunStoreContract<A extends RoutineRunStore>(
  name: string,
  fixture: RoutineRunStoreFixture<A>,
): void {
  describeContract(
    async () => (await import("./contract.js")).routineRunStoreContract,
    name,
    fixture,
  );
}
