import type { BundleReader, FormatDiagnostic } from "@portproof/core";
import { NO_BYTES } from "./text.js";

const MARKERS = new Map(
  ["SKILL.md", "AGENTS.md", "SOUL.md", "soul.json"].map((name) => [name.toLowerCase(), name]),
);
const REFERENCE_FOLDER = /(^|\/)(docs?|documentation|references?)(\/|$)/;

/** The files of one folder that would mark a bundle but for their letter case. */
export function misnamedMarkers(
  folder: string,
  names: readonly string[],
  readers: readonly BundleReader[],
): FormatDiagnostic[] {
  return names.flatMap((file) => {
    const marker = MARKERS.get(file.toLowerCase());
    if (!marker || names.includes(marker)) return [];
    // docs/agents.md is a page about agents.
    if (file === file.toLowerCase() && REFERENCE_FOLDER.test(folder)) return [];
    const renamed = { name: "", entries: [{ path: marker, bytes: NO_BYTES, executable: false }] };
    if (!readers.some((reader) => reader.detect(renamed))) return [];
    const message = `Only the exact name ${marker} is read. Rename this file.`;
    return { code: "misnamed_file", file, message };
  });
}
