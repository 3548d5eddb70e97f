import type { SessionStore } from "@portproof/core";
import { describeContract } from "@portproof/kit/vitest";
import type { SessionStoreFixture } from "./shape.js";

export type { SessionStoreFixture } from "./shape.js";

export function describeSessionStoreContract<A extends SessionStore>(
  name: string,
  fixture: SessionStoreFixture<A>,
): void {
  describeContract(async () => (await import("./contract.js")).sessionStoreContract, name, fixture);
}
