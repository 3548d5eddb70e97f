import { INTEROP, table } from "../../shared/src/markdown.js";
import type { Graded } from "./grade.js";
import { CONTROL } from "./providers.js";

const introduction = (control: string): string => `# Findings in AI SDK providers

The [language-model contract](../language-models.md) grades these versions. It needs no key, and no request leaves the machine.
Each provider is held to the capabilities in [its fixture](${INTEROP}/language-models/src/providers.ts), never to \`strict\`.
One that declares more is tested on more, so the table is no ranking. [Published adapters](../published-adapters.md) has the command.

Each failed case is traced to a fault below. Each fault is [confirmed](${INTEROP}/language-models/src/confirmations) under the real \`streamText\` or \`generateText\`, with no portproof in it.
The confirmations use \`ai\` 5, 6 or 7, as the provider's specification version asks.
As a control, each is also tried on \`${CONTROL}\` ${control}, if its case applies there. None shows on that version.
No vendor's real server was called, and nothing has been reported upstream.`;

const LEGEND = `**†** marks a fault that was seen only with a reply that the vendor's own server may never send.
The others need only an ordinary reply, an HTTP error or a broken connection.`;

function overview(all: Graded[]): string {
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
  return table(head, rows);
}

/** One line for each fault, whichever of these versions of one provider have it. */
function faultLines(versions: Graded[]): string[] {
  const faults = new Map(
    versions.flatMap(({ confirmed }) => confirmed).map((one) => [one.summary, one]),
  );
  return [...faults.values()].map((fault) => {
    const hit = versions.filter(({ confirmed }) =>
      confirmed.some(({ summary }) => summary === fault.summary),
    );
    const only =
      hit.length < versions.length
        ? ` Only in ${hit.map(({ version }) => version).join(", ")}.`
        : "";
    const cases = fault.cases.filter((id) => hit.some(({ failed }) => failed.includes(id)));
    return `- ${fault.summary}${fault.oddReply ? " †" : ""}${only} (${cases.join(", ")})`;
  });
}

function faultsByProvider(all: Graded[]): { name: string; lines: string[] }[] {
  return [...new Set(all.map(({ name }) => name))]
    .map((name) => ({ name, lines: faultLines(all.filter((one) => one.name === name)) }))
    .filter(({ lines }) => lines.length > 0);
}

export const countFindings = (all: Graded[]): number =>
  faultsByProvider(all).flatMap(({ lines }) => lines).length;

export function providersPage(all: Graded[]): string[] {
  const control = all.find((one) => one.package === CONTROL && one.confirmed.length === 0);
  if (!control) throw new Error(`A fault shows on every version of ${CONTROL}, the control.`);
  const sections = faultsByProvider(all).flatMap(({ name, lines }) => [
    `### ${name}`,
    lines.join("\n"),
  ]);
  return [introduction(control.version), overview(all), "## Findings", LEGEND, ...sections];
}
