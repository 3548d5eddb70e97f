import type { Graded } from "./grade.js";

const INTRODUCTION = `# Published AI SDK providers

\`\`\`sh
pnpm interop:models
\`\`\`

That command installs these versions, grades them by the [language-model contract](language-models.md) and writes this page.
It needs no key, and no request leaves the machine.
Each provider is held to the capabilities in [its fixture](../packages/interop/language-models/src/providers.ts), never to \`strict\`.
One that declares more is tested on more, so the table is no ranking.

Each failed case is traced to a fault below. Each fault is [confirmed](../packages/interop/language-models/src/confirmations) under the real \`streamText\` or \`generateText\`, with no portproof in it.
The confirmations use \`ai\` 5, 6 or 7, as the provider's specification version asks.
None of them shows on \`@ai-sdk/openai-compatible\`.
No vendor's real server was called, and nothing has been reported upstream.`;

const LEGEND = `**†** marks a fault that was seen only with a reply that the vendor's own server may never send.
The others need only an ordinary reply, an HTTP error or a broken connection.`;

function table(all: Graded[]): string {
  const rows = all.map(({ name, version, specification, dialect, passed, failed }) => [
    name,
    version,
    specification,
    dialect,
    `${passed} of ${passed + failed.length}`,
    [...new Set(failed.map((id) => id.slice(4, 6)))].join(", "),
  ]);
  const head = [
    "Package",
    "Version",
    "Specification",
    "Dialect",
    "Cases passed",
    "Rules failed (LLM-)",
  ];
  return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

function findings(versions: Graded[]): string[] {
  const lines = [...new Set(versions.flatMap(({ confirmed }) => confirmed))].map((fault) => {
    const hit = versions.filter(({ confirmed }) => confirmed.includes(fault));
    const only =
      hit.length < versions.length
        ? ` Only in ${hit.map(({ version }) => version).join(", ")}.`
        : "";
    const cases = fault.cases.filter((id) => hit.some(({ failed }) => failed.includes(id)));
    return `- ${fault.summary}${fault.oddReply ? " †" : ""}${only} (${cases.join(", ")})`;
  });
  return lines.length > 0 ? [`### ${versions[0]?.name}`, lines.join("\n")] : [];
}

export function renderPage(all: Graded[]): string {
  const names = [...new Set(all.map(({ name }) => name))];
  const sections = names.flatMap((name) => findings(all.filter((one) => one.name === name)));
  return `${[INTRODUCTION, table(all), "## Findings", LEGEND, ...sections].join("\n\n")}\n`;
}
