import { DRAWN } from "./drawn.js";
import type { Fix, Pair } from "./pair.js";
import { pairs } from "./pairs/index.js";
import { leftOut } from "./pairs/left-out.js";
import { TRIES, type Verdict } from "./verdict.js";

const SOURCE = "../packages/interop/replay";

function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

function cellsOf({ id, package: name, before, after, fault }: Fix): string[] {
  return [`\`${id}\``, `\`${name}\` ${before} → ${after}`, fault];
}

export function renderPage(verdicts: Record<string, Verdict>): string {
  const casesOf = ({ id }: Pair): string[] => verdicts[id]?.cases ?? [];
  const caught = (pair: Pair): boolean => casesOf(pair).length > 0;
  const caughtAtOnce = ({ id }: Pair): boolean => DRAWN[id]?.firstRun === "caught";
  const reproduced = pairs.filter(({ id }) => verdicts[id]?.reproduced);
  const known = reproduced.filter(({ id }) => !DRAWN[id]);
  const drawn = reproduced.filter(({ id }) => DRAWN[id]);
  const rate = (name: string, all: Pair[], counts: (pair: Pair) => boolean): string[] => {
    const { length } = all.filter(counts);
    return [name, `${all.length}`, `${length}`, `${Math.round((100 * length) / all.length)}%`];
  };
  const verdictOf = (pair: Pair): string =>
    caught(pair)
      ? casesOf(pair)
          .map((id) => `\`${id}\``)
          .join(", ")
      : `**Missed.** ${pair.missed ?? "The cases named for it did not catch it."}`;
  const unshown = pairs
    .filter((pair) => !reproduced.includes(pair))
    .map((pair) => ({
      ...pair,
      reason: verdicts[pair.id]
        ? "Its lines did not show the bug in the last run."
        : "It has not been run.",
    }));
  const HEAD = ["Pair", "Versions", "Fault"];

  return `# Replay of fixed bugs

\`\`\`sh
pnpm replay                        # every pair
pnpm -s replay --json keyv-has-many
\`\`\`

Each pair is two published versions of an adapter: one with a bug, and a later one without it.
The command installs both, grades them, and writes this page.

${table(
  ["Bugs", "Reproduced", "Caught", "Share"],
  [
    rate("**Drawn later, on their first run**", drawn, caughtAtOnce),
    rate("Drawn later, after mending", drawn, caught),
    rate("Known when the rules were written", known, caught),
    rate("All, today", reproduced, caught),
  ],
)}

Only the first row predicts anything about a bug that nobody has seen.
The rules were written knowing the bugs of the third row, and were mended for those of the second.

## Method

- A bug is **reproduced** if [a few lines](${SOURCE}/src/pairs) with no portproof in them show it before the fix and not after. Every such pair counts.
- It is **caught** if a case fails before the fix ${TRIES} times of ${TRIES}, and passes as often after it. The failure's words must be those of that bug.
- The [fixtures](${SOURCE}/src/families) are shared by kind of adapter, and follow the manual. None declares \`strict\`.
- The later bugs were [written down](${SOURCE}/drawn.json) before anything was run on them.
- A first run used the rules as they stood then. It was the whole contract for the providers and four others, and elsewhere the cases that the fault suggests.
- Ten are provider fixes, taken by hash from a list of 30. The others come from the changelogs and commits of Mastra, LangGraph and Keyv.
- A model chose them, and judged which failure belongs to which bug. The rules were written from those same projects' code and bug reports, so other projects may fare worse.

## Bugs drawn later

${table(
  [...HEAD, "First run", "Today"],
  drawn.map((pair) => [
    ...cellsOf(pair),
    caughtAtOnce(pair) ? "caught" : "missed",
    verdictOf(pair),
  ]),
)}

## Bugs known when the rules were written

${table(
  [...HEAD, "Caught by"],
  known.map((pair) => [...cellsOf(pair), verdictOf(pair)]),
)}

## Not counted

${table(
  [...HEAD, "Why"],
  [...leftOut, ...unshown].map((fix) => [...cellsOf(fix), fix.reason]),
)}

## Running it

| | |
| --- | --- |
| Names | Replays those pairs alone. The other verdicts on this page are the [saved ones](${SOURCE}/verdicts.json). |
| \`--json\` | Prints \`{ pairs: [{ id, package, before, after, fault, reproduced, caught, cases }] }\`. |
| \`--try all\`, \`--try VEC-05,OPS-01\` | Runs those rules once on each side, and prints the cases that fail only before. It saves no verdict. Use it on a new pair. |
| Servers | PostgreSQL, Redis and MongoDB are installed with micromamba and started on loopback. \`DATABASE_URL\`, \`REDIS_URL\` and \`MONGODB_URL\` name servers to use instead. Give only ones whose data you can lose. |
| Exit code | 1 if a bug no longer reproduces, or the cases named for it no longer catch it. |

A pair runs only the cases that it names, and a miss runs the whole contract, unless no contract makes the call.
The adapter and its framework are pinned. Their own dependencies are not.
Each failure is kept in full under \`packages/interop/replay/.reports\`.
`;
}
