import { describeContract } from "@portproof/kit/vitest";
import type { ReaderWriterFixture, ReaderWriterPair } from "./shape.js";

export type {
  MarkdownAccess,
  MarkdownPart,
  ReaderWriterCapabilities,
  ReaderWriterFixture,
  ReaderWriterPair,
} from "./shape.js";

export function describeReaderWriterContract<A extends ReaderWriterPair>(
  name: string,
  fixture: ReaderWriterFixture<A>,
): void {
  describeContract(async () => (await import("./contract.js")).readerWriterContract, name, fixture);
}
