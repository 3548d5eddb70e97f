import { invalidInput } from "@portproof/core";

/** Folders in which no bundle is looked for. */
export const UNSEARCHED_FOLDERS: readonly string[] = [".git", "node_modules"];

/** The same for two paths that macOS or Windows may take for one. */
export function foldPath(path: string): string {
  return path.normalize("NFD").toLowerCase().toUpperCase().normalize("NFD");
}

/** `a` and `a/b` for `a/b/c`. */
export function foldersOf(path: string): string[] {
  return Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));
}

/** The first path that cannot stand beside an earlier one, where `keyOf` says which are alike. */
export function findCollision(
  entries: readonly { path: string }[],
  keyOf: (path: string) => string,
): { path: string; other: string } | undefined {
  const seen = new Map<string, { name: string; isFile: boolean }>();
  for (const { path } of entries) {
    for (const name of [...foldersOf(path), path]) {
      const key = keyOf(name);
      const other = seen.get(key);
      const isFile = name === path;
      if (other && (isFile || other.isFile || other.name !== name))
        return { path, other: other.name };
      seen.set(key, { name, isFile });
    }
  }
  return undefined;
}

export function requireDistinctPaths(
  entries: readonly { path: string }[],
  argument: string,
  keyOf: (path: string) => string,
): void {
  const found = findCollision(entries, keyOf);
  if (found) throw invalidInput(argument, `"${found.path}" collides with "${found.other}"`);
}
