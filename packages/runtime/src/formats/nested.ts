import { posix } from "node:path";
import type { BundleEntry, BundleReader, FormatDiagnostic } from "@portproof/core";
import { compareCodePoints, groupBy } from "@portproof/core/internal";
import { failureDiagnostic, type LoadedFiles } from "./load-bundle.js";
import { misnamedMarkers } from "./misnamed.js";
import { foldersOf, UNSEARCHED_FOLDERS } from "./paths.js";
import { ambiguousFormat, type ScannedBundle, type ScanResult } from "./scan-result.js";

function readFolder(
  path: string,
  entries: BundleEntry[],
  omissions: readonly string[],
  readers: readonly BundleReader[],
): ScanResult | undefined {
  const name = posix.basename(path);
  const top = entries.filter((entry) => !entry.path.includes("/"));
  const [reader, ...others] = readers.filter((one) => one.detect({ name, entries: top }));
  if (others.length > 0) return ambiguousFormat(path, others.length + 1);
  const names = top.map((entry) => entry.path);
  const misnamed = reader && !reader.ownedFiles ? [] : misnamedMarkers(path, names, readers);
  if (!reader) return misnamed.length > 0 ? { path, diagnostics: misnamed } : undefined;
  const isOwned = (file: string): boolean => reader.ownedFiles?.includes(file) ?? true;
  const read = reader.read({ name, entries: entries.filter((entry) => isOwned(entry.path)) });
  const diagnostics = [...misnamed, ...read.diagnostics];
  return { ...read, path, complete: !omissions.some(isOwned), diagnostics };
}

/** Each file under each searched folder that holds it, with its path from there. */
function byFolder<File extends { path: string }>(files: readonly File[]): Map<string, File[]> {
  const places = files.flatMap((file) =>
    foldersOf(file.path)
      .filter((folder) => !folder.split("/").some((name) => UNSEARCHED_FOLDERS.includes(name)))
      .map((folder) => ({ folder, file: { ...file, path: file.path.slice(folder.length + 1) } })),
  );
  const groups = [...groupBy(places, ({ folder }) => folder)];
  return new Map(groups.map(([folder, inside]) => [folder, inside.map(({ file }) => file)]));
}

/** Adds the bundles that lie inside `outer`, which owns their files, and their diagnostics. */
export function withNested(
  outer: ScannedBundle,
  { entries, omissions }: LoadedFiles,
  readers: readonly BundleReader[],
): ScannedBundle {
  const omitted = byFolder(omissions.map(({ file }) => ({ path: file })));
  const nested: ScanResult[] = [];
  const diagnostics: FormatDiagnostic[] = [...outer.diagnostics];
  const folders = [...byFolder(entries)].sort(([a], [b]) => compareCodePoints(a, b));
  for (const [folder, files] of folders) {
    const path = posix.join(outer.path, folder);
    let result: ScanResult | undefined;
    try {
      const lacking = omitted.get(folder)?.map((file) => file.path) ?? [];
      result = readFolder(path, files, lacking, readers);
    } catch (error) {
      result = { path, diagnostics: [failureDiagnostic(".", error)] };
    }
    if (!result) continue;
    nested.push(result);
    for (const one of result.diagnostics)
      diagnostics.push({ ...one, file: posix.join(folder, one.file) });
  }
  return nested.length === 0 ? outer : { ...outer, diagnostics, nested };
}
