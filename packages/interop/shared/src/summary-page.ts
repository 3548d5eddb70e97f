// docs/published-adapters.md, the manual's page: one row for each adapter.
import type { Comparison, GraphRuns } from "../../langgraph/src/reports.js";
import type { Graded as Provider } from "../../language-models/src/grade.js";
import { countFindings } from "../../language-models/src/page.js";
import { byContract, countsOf } from "./findings-page.js";
import type { Graded } from "./grade.js";
import { anchorOf, table } from "./markdown.js";

export interface Run {
  adapters: Graded[];
  providers: Provider[];
  graphs: GraphRuns;
  /** For each mutant, which suite catches it. */
  savers: Comparison["mutants"];
  keyv: { ours: boolean; theirs: boolean }[];
}

const COMMAND = `\`\`\`sh
pnpm interop                    # everything
pnpm interop langgraph          # a part: adapters, stores, langgraph or language-models
pnpm interop stores/keyv-redis  # one adapter
\`\`\`

That installs the versions below, grades them and writes these pages. With micromamba, it installs and starts PostgreSQL, Redis and MongoDB on loopback, and fetches Node 22 for \`stores\`. To use your own servers, set \`DATABASE_URL\` (with pgvector, and the right to create a database), \`REDIS_URL\` and \`MONGODB_URL\`.`;

const METHOD = `## Method

Every failed case is traced to a finding, and each finding is reproduced on the adapter alone, with no portproof. Otherwise the run fails. Embedders and providers talk to a fake service.

Some findings concern input that an adapter never promised to serve. LangGraph's savers and stores are also held to the opt-in rules. Nothing has been reported upstream or checked against an issue tracker. The table is no ranking: an adapter that offers more is tested on more.`;

const NOT_GRADED = `## Not graded

- LangGraph's Redis saver and store need Redis's JSON and search modules, which conda-forge lacks.
- \`query\` on LangGraph's MongoDBStore needs MongoDB's vector search.`;

function row(adapter: Graded): unknown[] {
  const { name, release, source, findings } = adapter;
  const { passed, failed } = countsOf(adapter);
  const link = `[${findings.length}](findings/${source.split("/")[0]}.md#${anchorOf(name)})`;
  return [name, `\`${release}\``, `${passed}/${passed + failed}`, findings.length > 0 ? link : 0];
}

function catches(theirs: string, link: string, mutants: Run["keyv"]): unknown[] {
  const count = (who: "ours" | "theirs"): number => mutants.filter((one) => one[who]).length;
  return [`[\`${theirs}\`](findings/${link})`, mutants.length, count("theirs"), count("ours")];
}

export function summaryPage({ adapters, providers, graphs, savers, keyv }: Run): string[] {
  const findings = adapters.flatMap((one) => one.findings).length;
  const packages = new Set(providers.map((one) => one.package)).size;
  const rows = byContract(adapters).flatMap(([title, some]) => [
    [`**${title}**`],
    ...some.map(row),
  ]);
  const seen = graphs.mutants.filter((one) => one.seen).length;
  return [
    "# Published adapters",
    `The suites find ${findings} faults in the ${adapters.length} adapters below, and ${countFindings(providers)} in [${packages} AI SDK providers](findings/providers.md).`,
    COMMAND,
    METHOD,
    "## Results",
    table(["Adapter", "Package", "Cases passed", "Findings"], rows),
    NOT_GRADED,
    "## Beside the frameworks' own suites",
    "Both suites run on the same mutants, in one run. We chose the mutants and wrote our rules to catch them, so the rates favour us.",
    table(
      ["Their suite", "Mutants", "It catches", "Ours catches"],
      [
        catches(
          "@langchain/langgraph-checkpoint-validation",
          "langgraph.md#beside-langgraphs-validation-kit",
          savers,
        ),
        catches("@keyv/test-suite", "stores.md#beside-keyvs-own-suite", keyv),
      ],
    ),
    `[Real graphs](findings/langgraph.md#what-a-savers-verdict-means-for-a-graph) go wrong on a mutant of each SAV rule outside \`strict\` (${seen} of their ${graphs.mutants.length} mutants), and on no sound saver.`,
  ];
}
