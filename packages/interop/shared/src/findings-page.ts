// The lists of findings, as the pages in docs/findings give them.
import type { CaseResult } from "@portproof/kit";
import type { Graded } from "./grade.js";
import { INTEROP, table } from "./markdown.js";

const TITLES = {
  "vector-store": "Vector stores",
  "message-log": "Chat histories",
  embedding: "Embedders",
  "key-value-store": "Key-value stores",
  "thread-store": "Thread stores",
  "checkpoint-saver": "Checkpoint savers",
  "graph-store": "Graph stores",
};

export function byContract<T extends Graded>(all: T[]): [title: string, adapters: T[]][] {
  return Object.entries(TITLES).flatMap(([id, title]): [string, T[]][] => {
    const adapters = all.filter(({ contract }) => contract === id);
    return adapters.length > 0 ? [[title, adapters]] : [];
  });
}

/** A race that is known to fail counts as failed, whichever way it went in this run. */
export function countsOf({ results }: Graded): { passed: number; failed: number; notRun: number } {
  const count = (wanted: string): number =>
    results.filter(({ status }) => status === wanted).length;
  const [passed, failed] = [count("passed"), count("known-failure")];
  return { passed, failed, notRun: results.length - passed - failed };
}

function skips(results: CaseResult[]): string[] {
  const skipped = results.filter(({ status }) => status === "skipped");
  return [...new Set(skipped.map(({ message }) => message))].map((reason) => {
    const cases = skipped.filter(({ message }) => message === reason).map((one) => one.case);
    return `*Skipped.* ${reason} (${cases.join(", ")})`;
  });
}

function details({ name, source, findings, results }: Graded): string[] {
  const found = findings.map(
    ({ reason, cases, optIn }) => `- ${optIn ? "*Opt-in.* " : ""}${reason} (${cases.join(", ")})`,
  );
  // The notes on a known failure are about its entry in the fixture.
  const passed = results.filter(({ status }) => status === "passed");
  const paragraphs = [
    ...(found.length > 0 ? [found.join("\n"), `[Reproduce these](${INTEROP}/${source}).`] : []),
    ...skips(results),
    ...new Set(passed.flatMap(({ notes = [] }) => notes)),
  ];
  return paragraphs.length > 0 ? [`### ${name}`, ...paragraphs] : [];
}

export function findingSections(all: Graded[]): string[] {
  return byContract(all).flatMap(([title, adapters]) => {
    const rows = adapters.map((one) => {
      const { passed, failed, notRun } = countsOf(one);
      return [one.name, `\`${one.release}\``, passed, failed, notRun, one.findings.length];
    });
    const head = ["Adapter", "Package", "Cases passed", "Failed", "Not run", "Findings"];
    return [`## ${title}`, table(head, rows), ...adapters.flatMap(details)];
  });
}

export function opening(title: string, part: string): string[] {
  return [
    `# ${title}`,
    `Each adapter is held to the capabilities in [its fixture](${INTEROP}/${part}/src/subjects). [Published adapters](../published-adapters.md) has the method.`,
  ];
}
