export {
  type Bundle,
  type BundleReader,
  type BundleWriter,
  bundleReaderMethods,
  bundleWriterMethods,
  type FormatDiagnostic,
  type ReadBundle,
} from "./port.js";
