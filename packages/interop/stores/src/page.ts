import type { Report } from "@portproof/kit";

export interface Graded {
  id: string;
  name: string;
  contract: string;
  release: string;
  counts: Report["counts"];
  findings: { cases: string[]; reason: string }[];
}

const INTRODUCTION = `# Published key-value and thread stores

\`\`\`sh
DATABASE_URL=… REDIS_URL=… MONGODB_URL=… pnpm interop:stores
\`\`\`

That command installs these versions, grades them on real servers and writes this page. It needs Node 22.
Each finding is reproduced against the adapter alone, with no portproof. None has been reported upstream.
No adapter here is held to \`strict\`. Do not read the tables as a ranking: an adapter with more methods is tested on more.`;

const TITLES = { "key-value-store": "Key-value stores", "thread-store": "Thread stores" };

function row({ name, release, counts, findings }: Graded): string {
  return `| ${name} | \`${release}\` | ${counts.passed} | ${counts["known-failure"]} | ${findings.length} |`;
}

function details({ id, name, findings }: Graded): string[] {
  const lines = findings.map(({ cases, reason }) => `- ${reason} (${cases.join(", ")})`);
  const link = `[Reproduce these](../packages/interop/stores/src/subjects/${id}.ts).`;
  return findings.length > 0 ? [`### ${name}`, lines.join("\n"), link] : [];
}

export function renderPage(all: Graded[]): string {
  const sections = Object.entries(TITLES).flatMap(([id, title]) => {
    const adapters = all.filter(({ contract }) => contract === id);
    const head = [
      "| Adapter | Package | Cases passed | Cases failed | Findings |",
      `${"| --- ".repeat(5)}|`,
    ];
    const table = [...head, ...adapters.map(row)].join("\n");
    return adapters.length > 0 ? [`## ${title}`, table, ...adapters.flatMap(details)] : [];
  });
  return `${[INTRODUCTION, ...sections].join("\n\n")}\n`;
}
