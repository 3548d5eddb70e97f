// MIF, scanning and the judgement hosts, at a usual size and at ten times it.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { InMemorySource } from "@portproof/in-memory";
import {
  createMemory,
  createModelAnalyzer,
  fromMif,
  MEMORY_API_VERSION,
  type MifUnit,
  parseMif,
  runEval,
  scan,
  toMifMarkdown,
} from "@portproof/runtime";
import { type Cost, costOf, medianCost, tenfoldGrowth } from "../cost.js";
import type { Figure } from "../figure.js";

const RUNS = 3;

type Work = () => unknown;
type Prepare = (size: number, folder: string) => Work | Promise<Work>;

const times = <T>(count: number, make: (at: number) => T): T[] =>
  Array.from({ length: count }, (_, at) => make(at));

function throughMif(lines: string[]): Work {
  const file = `---\nid: a\ntype: semantic\ncreated: 2030-01-01\n${lines.join("\n")}\n---\nText`;
  return () => toMifMarkdown(fromMif(parseMif(file)[0] as MifUnit), "a");
}

function scanning(folder: string, files: [path: string, text: string][]): Work {
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return async () => {
    for await (const { path, doc } of scan(folder)) if (!doc) throw new Error(`${path} is refused`);
  };
}

const OPERATIONS: [what: string, usual: number, prepare: Prepare][] = [
  ["MIF front matter keys", 3_000, (size) => throughMif(times(size, (at) => `k${at}: ${at}`))],
  [
    "MIF relationships of one unit",
    500,
    (size) =>
      throughMif([
        "relationships:",
        ...times(size, (at) => `- {type: relates-to, target: n${at}}`),
      ]),
  ],
  [
    "linked memories exported and imported",
    200,
    async (size) => {
      const from = createMemory({ source: new InMemorySource() });
      for (let at = 0; at < size; at++)
        await from.remember("s", `n${at}`, {
          summary: "Tea",
          links: [{ targetName: `n${at >> 1}` }],
        });
      return async () => {
        const files = await from.exportMemories("s", { form: "markdown" });
        await createMemory({ source: new InMemorySource() }).importMemories("s", files);
      };
    },
  ],
  [
    "skills scanned inside a soul",
    300,
    (size, folder) =>
      scanning(folder, [
        ["SOUL.md", "Calm."],
        ...times(size, (at): [string, string] => [`s${at}/SKILL.md`, `---\nname: s${at}\n---\n`]),
      ]),
  ],
  [
    "AGENTS.md files scanned in folders of one name",
    200,
    (size, folder) =>
      scanning(
        folder,
        times(size, (at) => [`p${at}/src/AGENTS.md`, "Rules"]),
      ),
  ],
  [
    "unknown keys of a skill",
    2_000,
    (size, folder) =>
      scanning(folder, [["SKILL.md", `---\n${times(size, (at) => `k${at}: 1\n`).join("")}---\n`]]),
  ],
  [
    "lines sent by the model analyzer",
    4_000,
    (size) => {
      const analyzer = createModelAnalyzer({ complete: () => '{"insights":[]}' });
      const documents = [
        { title: "Log", text: times(size, (at) => `Prices rose on day ${at}`).join("\n") },
      ];
      const context = { scope: "s", documents, signal: new AbortController().signal };
      return async () => {
        for (let round = 0; round < 50; round++) await analyzer.analyze({ name: "log" }, context);
      };
    },
  ],
  [
    "regex checks",
    200,
    async (size) => {
      const source = new InMemorySource();
      const checks = times(size, (at) => ({ type: "regex", value: `i|${at}` }));
      const specs = { EvalSuite: { target: { instruction: "Hi" } }, EvalCase: { checks } };
      for (const [kind, spec] of Object.entries(specs))
        await source.save("s", {
          apiVersion: MEMORY_API_VERSION,
          kind,
          metadata: { name: "a" },
          spec,
        });
      return () => runEval({ source, scope: "s", suite: "a" });
    },
  ],
];

export async function measure(): Promise<Figure[]> {
  const root = mkdtempSync(join(tmpdir(), "portproof-bench-"));
  const figures: Figure[] = [];
  try {
    for (const [what, size, prepare] of OPERATIONS) {
      const small = await prepare(size, mkdtempSync(join(root, "usual-")));
      const large = await prepare(10 * size, mkdtempSync(join(root, "tenfold-")));
      // Compiling would otherwise be charged to the small size, and flatter the ratio.
      await large();
      const [usual, tenfold]: [Cost[], Cost[]] = [[], []];
      for (let run = 0; run < RUNS; run++) {
        usual.push(await costOf(small));
        tenfold.push(await costOf(large));
      }
      const name = `${size} to ${10 * size} ${what}`;
      figures.push(...tenfoldGrowth(name, medianCost(usual), medianCost(tenfold)));
    }
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
  return figures;
}
