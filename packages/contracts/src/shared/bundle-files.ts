import type { BundleEntry } from "@portproof/core";
import type { Assertions } from "@portproof/kit";

/** Content by path. Text is UTF-8, and a file that starts with `#!` is executable. */
export type FileContents = Readonly<Record<string, string | Uint8Array>>;

export const EVERY_BYTE: Uint8Array = Uint8Array.from({ length: 256 }, (_, at) => 255 - at);

export function toEntries(files: FileContents): BundleEntry[] {
  return Object.entries(files).map(([path, content]) => ({
    path,
    bytes: Buffer.from(content),
    executable: typeof content === "string" && content.startsWith("#!"),
  }));
}

export function copyEntries(entries: readonly BundleEntry[]): BundleEntry[] {
  return entries.map(({ path, bytes, executable }) => ({
    path,
    bytes: Buffer.from(bytes),
    executable,
  }));
}

/** One character per byte: exact, and readable where it is ASCII. */
export function contentOf({ bytes, executable }: BundleEntry): {
  bytes: string;
  executable: boolean;
} {
  return { bytes: Buffer.from(bytes).toString("latin1"), executable: Boolean(executable) };
}

/** The same paths, bytes and flags, in any order. */
export function expectSameFiles(
  t: Assertions,
  actual: readonly BundleEntry[],
  expected: readonly BundleEntry[],
  promise: string,
): void {
  const pathsOf = (entries: readonly BundleEntry[]): string[] =>
    entries.map(({ path }) => path).sort();
  t.equal(pathsOf(actual), pathsOf(expected), `${promise}: the same paths`);
  const byPath = new Map(actual.map((entry) => [entry.path, entry]));
  for (const entry of expected) {
    t.equal(
      contentOf(byPath.get(entry.path) as BundleEntry),
      contentOf(entry),
      `${promise}: ${entry.path}`,
    );
  }
}
