import { drawn } from "../drawn.js";
import type { Fix } from "../pair.js";

/** Fixes whose bug could not be shown on the package alone. They count on neither side. */
export const leftOut: (Fix & { reason: string })[] = [
  {
    ...drawn("openrouter-usage-totals"),
    reason:
      "Both versions take the totals from any event that has usage. No reply was found that tells them apart.",
  },
];
