import type { FormatDiagnostic, ReadBundle } from "@portproof/core";

export interface ScannedBundle extends ReadBundle {
  /** From the scanned folder, joined by `/`. The folder itself is `.`. */
  path: string;
  /** False if `entries` cannot reproduce the folder: it holds a link or an unreadable file, say. */
  complete: boolean;
  /** The bundles among its files, at any depth, by path. Its `diagnostics` include theirs. */
  nested?: ScanResult[];
}

/** A refused bundle, a folder that could not be listed, or a link or misnamed file outside bundles. */
export interface ScanProblem {
  path: string;
  doc?: undefined;
  diagnostics: FormatDiagnostic[];
}

export type ScanResult = ScannedBundle | ScanProblem;

export function ambiguousFormat(path: string, claims: number): ScanProblem {
  const message = `${claims} formats claim this folder. Give each bundle a folder of its own.`;
  return { path, diagnostics: [{ code: "ambiguous_format", file: ".", message }] };
}
