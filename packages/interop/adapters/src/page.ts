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

\`\`\`sh
DATABASE_URL=postgres://… REDIS_URL=redis://… MONGODB_URL=mongodb://… pnpm interop
\`\`\`

That installs these versions, grades them and writes this page. PostgreSQL needs pgvector.
Each adapter is held to its bridge's defaults and the capabilities in [its fixture](../packages/interop/adapters/src/subjects).
Each finding is reproduced against the adapter alone, with no portproof. None has been reported upstream or checked against an issue tracker,
and some concern input that an adapter never promised to serve. Do not read the tables as a ranking: an adapter that offers more is tested on more.

The numbers count cases. Several failed cases may have one cause, which is one finding.`;

function table(adapters: Graded[]): string {
  const rows = adapters.map(({ name, from, version, results, findings }) => {
    const count = (...statuses: string[]): number =>
      results.filter(({ status }) => statuses.includes(status)).length;
    const counts = [count("passed"), count("known-failure"), count("unsupported", "skipped")];
    return [name, `\`${from}@${version}\``, ...counts, findings.length];
  });
  const head = ["Adapter", "Package", "Passed", "Failed", "Not run", "Findings"];
  return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

function details({ id, name, findings, results }: Graded): string[] {
  const lines = [
    ...findings.map(({ cases, reason }) => `- ${reason} (${cases.join(", ")})`),
    ...results
      .filter(({ status }) => status === "skipped")
      .map((one) => `- Skipped ${one.case}: ${one.message}`),
    ...new Set(results.flatMap(({ notes = [] }) => notes.map((note) => `- Note: ${note}`))),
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
