import { findingSections, opening } from "../../shared/src/findings-page.js";
import type { Graded } from "../../shared/src/grade.js";
import { INTEROP, table } from "../../shared/src/markdown.js";

/** What examples/keyv-comparison.test.ts saw of one mistake. */
interface Compared {
  mistake: string;
  ours: boolean;
  theirs: boolean;
}

const verdict = (caught: boolean): string => (caught ? "caught" : "missed");

export function storesPage(all: Graded[], keyv: Compared[]): string[] {
  return [
    ...opening("Findings in key-value and thread stores", "stores"),
    "None is held to `strict`.",
    ...findingSections(all),
    "## What a thread store's verdict means for a memory",
    `For four mutants, [a real Mastra \`Memory\`](${INTEROP}/stores/examples/mastra-memory.test.ts) gives its user a wrong answer. It gives the right one on each sound variant.`,
    "## Beside Keyv's own suite",
    "Both suites run on one adapter, with one mistake at a time. We chose the mistakes, so the rate favours us. [The guide](../key-value-stores.md#beside-keyvs-own-suite) lists what only Keyv's suite checks.",
    table(
      ["The adapter", "Ours", "`@keyv/test-suite`, with its iterator tests"],
      keyv.map(({ mistake, ours, theirs }) => [mistake, verdict(ours), verdict(theirs)]),
    ),
  ];
}
