import { posix } from "node:path";
import type { FormatDiagnostic } from "@portproof/core";
import { printable } from "@portproof/kit/internal";
import { type ScanResult, scan } from "@portproof/runtime";
import { colors, EXIT, plural, print, printJson } from "./output.js";
import { writeBackFault } from "./write-back.js";

export interface RoundtripOptions {
  json?: boolean;
  strict?: boolean;
}

interface Row {
  path: string;
  /** `null` for a bundle that could not be read at all. */
  kind: string | null;
  identical: boolean;
  diagnostics: FormatDiagnostic[];
}

function rowOf(result: ScanResult): Row {
  const { path, diagnostics } = result;
  if (!result.doc) return { path, kind: null, identical: false, diagnostics };
  const fault = writeBackFault(result);
  const identical = result.complete && !fault;
  return { path, kind: result.doc.kind, identical, diagnostics: diagnostics.concat(fault ?? []) };
}

/** A bundle and those inside it, each with the diagnostics that are its own. */
function flattened(result: ScanResult): ScanResult[] {
  const nested = (result.doc && result.nested) ?? [];
  const idOf = (path: string, { file, code, field, line }: FormatDiagnostic): string =>
    JSON.stringify([posix.join(path, file), code, field, line]);
  const theirs = new Set(
    nested.flatMap(({ path, diagnostics }) => diagnostics.map((one) => idOf(path, one))),
  );
  const diagnostics = result.diagnostics.filter((one) => !theirs.has(idOf(result.path, one)));
  return [{ ...result, diagnostics }, ...nested];
}

function isOnly(code: string, { kind, diagnostics }: Row): boolean {
  return kind === null && diagnostics.every((one) => one.code === code);
}

/** One line, whatever a file's name holds. */
function shown(text: string): string {
  return printable(text).replaceAll("\n", "\\n");
}

function printDiagnostics(directory: string, { path, diagnostics }: Row): void {
  for (const { code, file, field, line, message } of diagnostics) {
    const place = posix.join(directory, path, file) + (line ? `:${line}` : "");
    print(
      `${shown(place)}: ${colors.yellow(code)}${shown(`${field ? ` (${field})` : ""}: ${message}`)}`,
    );
  }
}

export async function roundtrip(
  directory: string,
  { json, strict }: RoundtripOptions,
): Promise<void> {
  const bundles: Row[] = [];
  const links: Pick<Row, "path" | "diagnostics">[] = [];
  for await (const result of scan(directory)) {
    for (const row of flattened(result).map(rowOf)) {
      const isLink = isOnly("symbolic_link", row) && row.diagnostics[0]?.file === ".";
      if (isLink) links.push({ path: row.path, diagnostics: row.diagnostics });
      // A copy, since a slice of a file's text would keep the whole text in memory.
      else bundles.push(structuredClone(row));
      if (json) continue;
      printDiagnostics(directory, row);
      if (!isLink && !row.identical && !isOnly("misnamed_file", row))
        print(`${colors.red("FAILED")} ${shown(posix.join(directory, row.path))}`);
    }
  }
  // A misnamed file may be no bundle at all, so it fails only a strict run.
  const total = bundles.filter((row) => !isOnly("misnamed_file", row)).length;
  const identical = bundles.filter((row) => row.identical).length;
  const diagnostics = [...bundles, ...links].reduce((sum, row) => sum + row.diagnostics.length, 0);
  const ok = total > 0 && identical === total && !(strict && diagnostics > 0);
  const error =
    total > 0
      ? undefined
      : `No SKILL.md, AGENTS.md, SOUL.md or soul.json in or below ${directory}.`;
  if (json) printJson({ ok, bundles, links, error });
  else {
    const summary = `${identical} of ${plural(total, "bundle")} identical, ${plural(diagnostics, "diagnostic")}`;
    print((ok ? colors.green : colors.red)(shown(error ?? summary)));
  }
  process.exitCode = ok ? EXIT.ok : EXIT.failed;
}
