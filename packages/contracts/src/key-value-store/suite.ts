import type { KeyValueStore } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { KeyValueStoreFixture } from "./shape.js";

export type { KeyValueStoreCapabilities, KeyValueStoreFixture } from "./shape.js";

export function describeKeyValueStoreContract<A extends KeyValueStore>(
  name: string,
  fixture: KeyValueStoreFixture<A>,
): void {
  describeContract(
    async () => (await import("./contract.js")).keyValueStoreContract,
    name,
    fixture,
  );
}
