import { posix } from "node:path";
import type { FormatDiagnostic } from "@portproof/core";
import { firstDifference } from "@portproof/kit";
import { harmless } from "@portproof/kit/internal";
import { MARKET_WRITERS, type ScannedBundle, type ScanResult, scan } from "@portproof/runtime";
import { colors, EXIT, plural, print, printJson } from "./output.js";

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

/** The document goes through JSON, as it would through a Source. */
function changesOf({ doc, entries }: ScannedBundle): FormatDiagnostic[] {
  const change = (file: string, message: string): FormatDiagnostic[] => [
    { code: "not_identical", file, message },
  ];
  try {
    const writer = MARKET_WRITERS.find((one) => one.canWrite(doc));
    const written = writer?.serialize(JSON.parse(JSON.stringify(doc)), entries) ?? [];
    const at = entries.findIndex((entry, index) => firstDifference(written[index], entry));
    const path = (entries[at] ?? written[entries.length])?.path;
    return path === undefined ? [] : change(path, "It does not write back as it was read.");
  } catch (error) {
    return change(".", `It cannot be written: ${(error as Error).message}`);
  }
}

function rowOf(result: ScanResult): Row {
  const { path, diagnostics } = result;
  if (!result.doc) return { path, kind: null, identical: false, diagnostics };
  const changes = changesOf(result);
  const identical = result.complete && changes.length === 0;
  return { path, kind: result.doc.kind, identical, diagnostics: [...diagnostics, ...changes] };
}

/** One line, whatever a file's name holds. */
function shown(text: string): string {
  return harmless(text).replaceAll("\n", "\\n");
}

function printDiagnostics(directory: string, { path, diagnostics }: ScanResult | Row): void {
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
    const isLink =
      !result.doc &&
      result.diagnostics.every(({ code, file }) => code === "symbolic_link" && file === ".");
    const row = rowOf(result);
    if (isLink) links.push(result);
    // A copy, since a slice of a file's text would keep the whole text in memory.
    else bundles.push(structuredClone(row));
    if (json) continue;
    printDiagnostics(directory, row);
    if (!isLink && !row.identical)
      print(`${colors.red("FAILED")} ${shown(posix.join(directory, row.path))}`);
  }
  const identical = bundles.filter((row) => row.identical).length;
  const diagnostics = [...bundles, ...links].reduce((sum, row) => sum + row.diagnostics.length, 0);
  const ok = bundles.length > 0 && identical === bundles.length && !(strict && diagnostics > 0);
  const error =
    bundles.length > 0
      ? undefined
      : `No SKILL.md, AGENTS.md, SOUL.md or soul.json in or below ${directory}.`;
  if (json) printJson({ ok, bundles, links, error });
  else {
    const summary = `${identical} of ${plural(bundles.length, "bundle")} identical, ${plural(diagnostics, "diagnostic")}`;
    print((ok ? colors.green : colors.red)(shown(error ?? summary)));
  }
  process.exitCode = ok ? EXIT.ok : EXIT.failed;
}
