import { onlyOptions } from "@portproof/core/internal";

/** Any adapter's option passes, so that one object can open them all. */
export const checkOptions = onlyOptions([
  "clock",
  "embedder",
  "policy",
  "sharing",
  "spend",
  "watermarks",
]);
