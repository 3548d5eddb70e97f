import { recordSearchMethods } from "@portproof/core";
import type { Skeleton } from "../shared/skeletons.js";

export const skeleton: Skeleton = {
  port: "MemoryStack",
  portFrom: "portproof",
  imports: ['import { InMemorySource } from "portproof/in-memory";'],
  adapter: [
    "// Replace it with your own Source, which must declare `write`.",
    "source: new InMemorySource(),",
    "// Leave it out if your stack has no search provider.",
    { within: "search", schemas: recordSearchMethods },
  ],
};
