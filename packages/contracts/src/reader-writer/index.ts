export { readerWriterContract } from "./contract.js";
export type {
  MarkdownAccess,
  MarkdownPart,
  ReaderWriterCapabilities,
  ReaderWriterFixture,
  ReaderWriterPair,
} from "./shape.js";
