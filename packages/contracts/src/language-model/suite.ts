import { describeContract } from "@portproof/kit/vitest";
import type { LanguageModel, LanguageModelFixture } from "./shape.js";

export type * from "./types.js";

export function describeLanguageModelContract<A extends LanguageModel>(
  name: string,
  fixture: LanguageModelFixture<A>,
): void {
  describeContract(
    async () => (await import("./contract.js")).languageModelContract,
    name,
    fixture,
  );
}
