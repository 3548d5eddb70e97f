import {
  accessEventsMethods,
  episodeStoreMethods,
  erasureWatermarksMethods,
  profileStoreMethods,
} from "@portproof/core";
import type { Skeleton } from "../shared/skeletons.js";

export const skeleton: Skeleton = {
  port: "ErasureSubject",
  portFrom: "portproof",
  adapter: [
    { within: "episodes", schemas: episodeStoreMethods },
    { within: "profile", schemas: profileStoreMethods },
    { within: "watermarks", schemas: erasureWatermarksMethods, methods: ["get"] },
    { within: "accessEvents", schemas: accessEventsMethods, methods: ["list"] },
    "// One { surface, plant, holds } for each other place that keeps a user's text.",
    "surfaces: [],",
  ],
};
