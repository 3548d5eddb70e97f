import { COVERAGE } from "./comparison/coverage.js";
import type { Comparison, Graded, GraphRuns } from "./reports.js";

const INTRODUCTION = `# Published LangGraph savers and stores

\`\`\`sh
DATABASE_URL=postgres://… MONGODB_URL=mongodb://… pnpm interop:langgraph
\`\`\`

That installs these versions, grades them on real servers and writes this page. PostgreSQL needs pgvector.
Each finding is reproduced against the adapter alone, with no portproof. None has been reported upstream.
Every adapter here is also held to \`strict\`, and every saver to \`taskPath\`. What only those find is marked *opt-in*: the adapter never promised it.
Do not read the tables as a ranking: an adapter on a server is tested on more.

LangGraph's Redis saver and store are not graded, since they need Redis's JSON and search modules. Nor is MongoDBStore's \`query\`, which needs MongoDB's vector search.`;

const table = (head: string[], rows: unknown[][]): string =>
  [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");

function adapterSection(title: string, adapters: Graded[]): string[] {
  const rows = adapters.map(({ name, release, counts, findings }) => [
    name,
    `\`${release}\``,
    counts.passed,
    counts["known-failure"],
    findings.length,
  ]);
  const details = adapters.flatMap(({ id, name, findings }) => [
    `### ${name}`,
    findings
      .map(
        ({ reason, cases, optIn }) =>
          `- ${optIn ? "*Opt-in.* " : ""}${reason} (${cases.join(", ")})`,
      )
      .join("\n"),
    `[Reproduce these](../packages/interop/langgraph/src/confirmations/${id}.ts).`,
  ]);
  const head = ["Adapter", "Package", "Cases passed", "Cases failed", "Findings"];
  return [`## ${title}`, table(head, rows), ...details];
}

function graphSection({ scenarios, variants, mutants }: GraphRuns): string[] {
  const wrong = mutants.filter(({ seen }) => seen).length;
  return [
    "## What a saver's verdict means for a graph",
    `[${scenarios} scenarios](../packages/interop/langgraph/src/graphs) run real graphs on our own savers. All are right on each sound one: ${variants.join(", ")}. The shallow one is spared those that read an older checkpoint.`,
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

export function renderPage(all: Graded[], graphs: GraphRuns, comparison: Comparison): string {
  const of = (id: string): Graded[] => all.filter(({ contract }) => contract === id);
  const sections = [
    ...adapterSection("Checkpoint savers", of("checkpoint-saver")),
    ...adapterSection("Stores", of("graph-store")),
    ...graphSection(graphs),
    ...comparisonSection(comparison),
  ];
  return `${[INTRODUCTION, ...sections].join("\n\n")}\n`;
}
