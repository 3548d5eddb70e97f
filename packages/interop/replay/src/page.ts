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

${table(
  ["Bugs", "Reproduced", "Caught", "Share"],
  [
    rate("**Drawn later, on their first run**", drawn, caughtAtOnce),
    rate("Drawn later, after mending", drawn, caught),
    rate("Known when the rules were written", known, caught),
    rate("All, today", reproduced, caught),
  ],
)}

Only the first row predicts anything about a bug that nobody has seen, since the rules were written or mended knowing the others.

## Method

- A bug is **reproduced** if [a few lines](${SOURCE}/src/pairs) with no portproof in them show it before the fix and not after. Every such pair counts.
- It is **caught** if a case fails in that bug's words ${TRIES} times of ${TRIES} before the fix, and passes as often after it.
- The [fixtures](${SOURCE}/src/families) follow the manual, and none declares \`strict\`. The adapter and its framework are pinned, and their dependencies are not.
- The later bugs were [written down](${SOURCE}/drawn.json) before anything was run on them: ten provider fixes, taken by hash from a list of 30, and fixes from the changelogs and commits of Mastra, LangGraph and Keyv. A first run was the whole contract for the providers and four others, and elsewhere the cases that the fault suggests.
- The choice, and which failure belongs to which bug, are model-labelled. The rules were written from the same projects' code and bug reports, so other projects may fare worse.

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
| Names | Replays those pairs alone, and keeps the [saved verdicts](${SOURCE}/verdicts.json) of the others. A pair runs only the cases named for it. |
| \`--json\` | Prints \`{ pairs: [{ id, package, before, after, fault, reproduced, caught, cases }] }\`. |
| \`--try all\`, \`--try VEC-05,OPS-01\` | For a new pair or a miss: prints the cases that fail only before the fix, and saves nothing. |
| Servers | micromamba installs PostgreSQL, Redis and MongoDB. \`DATABASE_URL\`, \`REDIS_URL\` and \`MONGODB_URL\` name others, whose data you can lose. |
| Exit code | 1 if a bug no longer reproduces, or is no longer caught. The failures are in \`packages/interop/replay/.reports\`. |
`;
}
