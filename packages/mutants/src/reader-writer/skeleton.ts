import { bundleReaderMethods, bundleWriterMethods } from "@portproof/core";
import type { Skeleton } from "../shared/skeletons.js";

export const skeleton: Skeleton = {
  port: "ReaderWriterPair",
  portFrom: "portproof",
  adapter: [
    { within: "reader", schemas: bundleReaderMethods, prefix: "" },
    { within: "writer", schemas: bundleWriterMethods, prefix: "" },
  ],
  members: [
    "// Replace these with documents of your format, and edits that users make to them.",
    'samples: [{ apiVersion: "v1", kind: "Note", metadata: { name: "a" }, spec: { text: "One" } }],',
    'edits: [(doc) => ({ ...doc, spec: { ...doc.spec, text: "Two" } })],',
  ],
};
