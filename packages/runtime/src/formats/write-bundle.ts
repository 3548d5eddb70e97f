import type { Stats } from "node:fs";
import {
  chmod,
  lstat,
  mkdir,
  mkdtemp,
  readdir,
  readFile,
  rename,
  rm,
  rmdir,
  unlink,
  writeFile,
} from "node:fs/promises";
import { dirname, join } from "node:path";
import { type BundleEntry, invalidInput, parseInput } from "@portproof/core";
import { bundleEntriesSchema, sourcePathSchema } from "@portproof/core/internal";
import { z } from "zod";
import { isExecutable } from "./load-bundle.js";
import { foldersOf, foldPath, requireDistinctPaths } from "./paths.js";

const previousSchema = z.array(z.object({ path: sourcePathSchema }));

/** What is at a path now, if anything. Refuses a path that is or passes a symbolic link. */
async function inspect(
  directory: string,
  path: string,
  argument: string,
): Promise<{ path: string; stats: Stats } | undefined> {
  for (const step of [...foldersOf(path), path]) {
    const stats = await lstat(join(directory, step)).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ENOENT") throw error;
    });
    if (!stats) return undefined;
    if (stats.isSymbolicLink())
      throw invalidInput(argument, `"${step}" is a symbolic link, which is never followed`);
    if (step === path || !stats.isDirectory()) return { path: step, stats };
  }
  return undefined;
}

/** Whether deleting `removed`, and the folders that this empties, frees the path. */
async function isFreed(
  directory: string,
  path: string,
  removed: ReadonlySet<string>,
): Promise<boolean> {
  if (removed.has(path)) return true;
  if (!(await lstat(join(directory, path))).isDirectory()) return false;
  const names = await readdir(join(directory, path));
  for (const name of names)
    if (!(await isFreed(directory, `${path}/${name}`, removed))) return false;
  return names.length > 0;
}

/** A file that is replaced keeps its permissions. Whoever may read an executable may run it. */
function modeFor(stats: Stats, executable: boolean): number {
  const mode = stats.mode & 0o777;
  if (isExecutable(mode) === executable) return mode;
  return executable ? mode | 0o100 | ((mode & 0o044) >> 2) : mode & 0o666;
}

interface Write extends BundleEntry {
  mode?: number;
}

async function plan(
  directory: string,
  entries: BundleEntry[],
  gone: string[],
): Promise<{ writes: Write[]; removed: Set<string> }> {
  const removed = new Set<string>();
  for (const path of gone) {
    const found = await inspect(directory, path, "previous");
    if (found?.path === path && found.stats.isFile()) removed.add(path);
  }
  // Where the disk ignores case, a file that was only renamed is among those removed.
  const folded = new Set([...removed].map(foldPath));
  const writes: Write[] = [];
  for (const entry of entries) {
    const found = await inspect(directory, entry.path, "entries");
    if (found?.path === entry.path && found.stats.isFile()) {
      const mode = modeFor(found.stats, entry.executable);
      const mayBeSame =
        mode === (found.stats.mode & 0o777) &&
        found.stats.size === entry.bytes.length &&
        !folded.has(foldPath(entry.path));
      if (!mayBeSame || !(await readFile(join(directory, entry.path))).equals(entry.bytes))
        writes.push({ ...entry, mode });
    } else if (!found || (await isFreed(directory, found.path, removed))) writes.push(entry);
    else
      throw invalidInput(
        "entries",
        `"${entry.path}" cannot be written: "${found.path}" is in the way`,
      );
  }
  return { writes, removed };
}

async function remove(directory: string, path: string): Promise<void> {
  await unlink(join(directory, path));
  // This fails, as it should, for a folder that still holds something.
  for (const folder of foldersOf(path).reverse())
    await rmdir(join(directory, folder)).catch(() => {});
}

/**
 * Puts entries on disk, and deletes the files that `previous` lists and `entries` does not. It
 * first refuses links, paths that a Source would refuse, and paths that differ only in case or
 * Unicode form. Each file is replaced atomically, but the bundle as a whole is not.
 */
export async function writeBundle(
  directory: string,
  entries: readonly BundleEntry[],
  previous: readonly { path: string }[] = [],
): Promise<void> {
  if (typeof directory !== "string" || directory === "")
    throw invalidInput("directory", "must name a folder");
  const checked = parseInput(bundleEntriesSchema, entries, "entries");
  requireDistinctPaths(checked, "entries", foldPath);
  const kept = new Set(checked.map(({ path }) => path));
  const gone = parseInput(previousSchema, previous, "previous")
    .map(({ path }) => path)
    .filter((path) => !kept.has(path));
  const { writes, removed } = await plan(directory, checked, gone);
  if (writes.length + removed.size === 0) return;

  await mkdir(directory, { recursive: true });
  const staging = await mkdtemp(join(directory, ".portproof-"));
  try {
    for (const [at, { bytes, executable, mode }] of writes.entries()) {
      await writeFile(join(staging, `${at}`), bytes, { mode: executable ? 0o777 : 0o666 });
      if (mode !== undefined) await chmod(join(staging, `${at}`), mode);
    }
    for (const path of removed) await remove(directory, path);
    for (const [at, { path }] of writes.entries()) {
      await mkdir(dirname(join(directory, path)), { recursive: true });
      await rename(join(staging, `${at}`), join(directory, path));
    }
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
