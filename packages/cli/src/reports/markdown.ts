import { STATUSES } from "@portproof/kit/internal";
import { causeLine, causesOf } from "./causes.js";
import type { Graded, Matrix, RunRecord } from "./record.js";
import { listCases, notesOf, oneLine, reasonsOf, totalsLine, verdictWord } from "./wording.js";

// GitHub drops a job summary of more than 1 MiB.
const DETAIL_BYTES = 900_000;

function backticksFor(text: string, least: number): string {
  const runs = text.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((most, run) => Math.max(most, run.length + 1), least));
}

/** Only code is safe from every extension: escaped text still becomes links, mentions and emoji. */
function code(text: string): string {
  const ticks = backticksFor(text, 1);
  return `${ticks} ${oneLine(text)} ${ticks}`;
}

function fenced(text: string): string {
  const fence = backticksFor(text, 3);
  return `${fence}text\n${text}\n${fence}`;
}

/** Renderers disagree on an escaped bar in a table's code, so a look-alike stands in for it. */
function row(cells: readonly (string | number)[]): string {
  return `| ${cells.map((cell) => `${cell}`.replaceAll("|", "¦")).join(" | ")} |`;
}

function summaryTable(subjects: Graded[]): string {
  return [
    row(["Result", "Contract", "Subject", ...STATUSES, "built-in"]),
    row(["---", "---", "---", ...STATUSES.map(() => "--:"), "--:"]),
    ...subjects.map(({ ok, contract, subject, counts }) =>
      row([
        ok ? "PASS" : "**FAIL**",
        code(contract),
        code(subject),
        ...STATUSES.map((s) => counts[s]),
        counts.builtIn,
      ]),
    ),
  ].join("\n");
}

function subjectBlocks({ contract, subject, results, problems }: Graded): string[] {
  const causes = causesOf(results);
  const lead = causes.map((cause, at) => `${at + 1}. ${code(causeLine(cause))}`).join("\n");
  const failures = causes.map(({ results: [first, ...others] }) =>
    fenced(first?.message + (others.length > 0 ? `\n  Also:     ${listCases(others)}` : "")),
  );
  const remarks = [...reasonsOf(results).map(({ text }) => text), ...notesOf(results)];
  const list = remarks.map((text) => `- ${code(text)}`).join("\n");
  const blocks = [lead, ...failures, ...problems.map(fenced), list].filter(Boolean);
  return blocks.length > 0 ? [`### ${code(`${contract}: ${subject}`)}`, ...blocks] : [];
}

function escapedBlocks({ contract, mutants }: Matrix): string[] {
  const blocks = mutants
    .filter(({ caught }) => !caught)
    .map(({ mutant, mistake, target, message }) =>
      fenced(`${mutant} (${mistake}) escaped ${target}: ${message}`),
    );
  return blocks.length > 0 ? [`### ${code(contract)}: mutants that escaped`, ...blocks] : [];
}

export function markdownReport(record: RunRecord): string {
  const failingFirst = record.subjects.toSorted((a, b) => Number(a.ok) - Number(b.ok));
  const details = [
    ...record.matrices.flatMap(escapedBlocks),
    ...failingFirst.flatMap(subjectBlocks),
  ];
  let bytes = 0;
  const shown = details.filter((block) => {
    bytes += Buffer.byteLength(block) + 2;
    return bytes <= DETAIL_BYTES;
  });
  const blocks = [
    `## portproof: ${verdictWord(record.ok)}`,
    `${totalsLine(record)}.`,
    summaryTable(record.subjects),
    ...shown,
    ...(shown.length < details.length
      ? ["The rest does not fit here. `--html` shows it all."]
      : []),
  ];
  return `${blocks.join("\n\n")}\n`;
}
