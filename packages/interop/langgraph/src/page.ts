import { findingSections, opening } from "../../shared/src/findings-page.js";
import type { Graded } from "../../shared/src/grade.js";
import { INTEROP, table } from "../../shared/src/markdown.js";
import { COVERAGE } from "./comparison/coverage.js";
import type { Comparison, GraphRuns } from "./reports.js";

function graphSection({ scenarios, variants, mutants }: GraphRuns): string[] {
  const wrong = mutants.filter(({ seen }) => seen).length;
  return [
    "## What a saver's verdict means for a graph",
    `[${scenarios} scenarios](${INTEROP}/langgraph/src/graphs) run real graphs on our own savers. All are right on each sound one: ${variants.join(", ")}. The shallow one is spared those that read an older checkpoint.`,
    `For each SAV rule outside \`strict\`, a graph goes wrong on a mutant. That holds for ${wrong} of their ${mutants.length} mutants.`,
    table(
      ["Rule", "Mutant", "What the graph's user sees"],
      mutants.map(({ rule, name, seen }) => [rule, name, seen ?? "Nothing, in these scenarios"]),
    ),
  ];
}

function comparisonSection({ ourCases, theirCases, mutants }: Comparison): string[] {
  const caught = (who: "ours" | "theirs"): string =>
    `**${mutants.filter((one) => one[who]).length} of ${mutants.length}**`;
  const rows = mutants.map(({ mistake, rule, ours, theirs }) => [
    mistake,
    ours ? rule : "missed",
    theirs ? "caught" : "missed",
  ]);
  return [
    "## Beside LangGraph's validation kit",
    "Both suites run on the same mutants, in one run. We chose the mutants and wrote our rules to catch them, so the rate favours us. Ours runs with `strict` and `taskPath`. The kit catches a mutant if a case that the sound saver passes does not pass.",
    table(
      [
        "The saver",
        `Ours, ${ourCases} cases`,
        `\`@langchain/langgraph-checkpoint-validation\`, ${theirCases} cases`,
      ],
      [["**Caught**", caught("ours"), caught("theirs")], ...rows],
    ),
    "Each of the kit's cases falls under one of these rows. The run fails on one that does not.",
    table(
      ["The kit checks", "Our cases", "Why not, or how ours differ"],
      COVERAGE.map(({ theirs, ours, why }) => [theirs, ours?.join(", ") ?? "None", why ?? ""]),
    ),
  ];
}

export function langGraphPage(all: Graded[], graphs: GraphRuns, comparison: Comparison): string[] {
  return [
    ...opening("Findings in LangGraph's savers and stores", "langgraph"),
    "Each is also held to `strict`, and every saver to `taskPath`. What only those find is marked *opt-in*: the adapter never promised it.",
    ...findingSections(all),
    ...graphSection(graphs),
    ...comparisonSection(comparison),
  ];
}
