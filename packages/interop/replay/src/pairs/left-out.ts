import { drawn } from "../drawn.js";
import type { Fix } from "../pair.js";

/** Fixes whose bug could not be shown on the package alone. They count on neither side. */
export const leftOut: (Fix & { reason: string })[] = [
  {
    id: "pg-recall-across-threads",
    package: "@mastra/pg",
    before: "0.10.3",
    after: "0.11.0",
    fault: "Recall across a resource's threads fails",
    reason: "The fix gives a subquery an alias, which PostgreSQL 18 does not need.",
  },
  {
    ...drawn("openrouter-usage-totals"),
    reason:
      "Both versions take the totals from any event that has usage. No reply was found that tells them apart.",
  },
  {
    ...drawn("pg-init-from-two-stores"),
    reason: "Five stores that set up at once fail on the later version too, at another statement.",
  },
  {
    ...drawn("libsql-write-in-transaction"),
    reason:
      "A thread saved during a delete of messages was kept. The changelog's own example, a workflow, was not tried.",
  },
];
