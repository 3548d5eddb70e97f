import type { CaseResult } from "@portproof/kit";

export interface Graded {
  id: string;
  name: string;
  from: string;
  version: string;
  contract: string;
  results: CaseResult[];
  findings: { cases: string[]; reason: string }[];
  problems: string[];
}

const INTRODUCTION = `# Published adapters

Written by \`pnpm interop\`, which installs these versions, grades them and needs \`DATABASE_URL\` (PostgreSQL with pgvector).
Each adapter is held to the capabilities in [its fixture](../packages/interop/adapters/src/subjects).
Each finding is reproduced against the adapter alone, with no portproof. None has been reported upstream or checked against an issue tracker,
and some concern input that an adapter never promised to serve. Do not read the tables as a ranking: an adapter that declares more is tested on more.

A cell gives the cases that passed, of those that ran. Bold marks a known failure, and a dash a rule of which no case ran.`;

function cell(results: CaseResult[]): string {
  const passed = results.filter(({ status }) => status === "passed").length;
  const ran = passed + results.filter(({ failure }) => failure).length;
  if (ran === 0) return "-";
  return passed === ran ? `${passed}/${ran}` : `**${passed}/${ran}**`;
}

function table(adapters: Graded[]): string {
  const rules = [...new Set(adapters[0]?.results.map(({ rule }) => rule))];
  const rows = adapters.map(({ name, from, version, results }) => [
    name,
    `\`${from}@${version}\``,
    ...rules.map((id) => cell(results.filter(({ rule }) => rule === id))),
  ]);
  const head = ["Adapter", "Package", ...rules];
  return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

function details({ id, name, findings, results }: Graded): string[] {
  const lines = [
    ...findings.map(({ cases, reason }) => `- ${reason} (${cases.join(", ")})`),
    ...results
      .filter(({ status }) => status === "skipped")
      .map((one) => `- Skipped ${one.case}: ${one.message}`),
    ...new Set(
      results.flatMap(({ notes = [] }) => notes.map((note) => `- Note on filters: ${note}`)),
    ),
  ];
  const link = `[Reproduce these](../packages/interop/adapters/src/confirmations/${id}.ts).`;
  return findings.length > 0 ? [`### ${name}`, lines.join("\n"), link] : [];
}

export function renderPage(all: Graded[]): string {
  const sections = Object.entries({
    "vector-store": "Vector stores",
    "message-log": "Chat histories",
    embedding: "Embedders",
  }).flatMap(([id, title]) => {
    const adapters = all.filter(({ contract }) => contract === id);
    return [`## ${title}`, table(adapters), ...adapters.flatMap(details)];
  });
  return `${[INTRODUCTION, ...sections].join("\n\n")}\n`;
}
