import { constants, type Dirent, existsSync, lstatSync, type Stats } from "node:fs";
import { mkdir, open, readdir, rmdir } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { PortError } from "@portproof/core";
import type { Place } from "./layout.js";

const MAX_FILE_BYTES = 128 * 1024 * 1024;

export function errnoOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

export function unlessMissing(error: unknown): undefined {
  if (errnoOf(error) !== "ENOENT") throw error;
}

export function corrupt(path: string, problem: string, cause?: unknown): PortError {
  return new PortError("corrupt_data", `${path} ${problem}`, cause ? { cause } : {});
}

// Synchronous, because a trip to the thread pool costs many times as much as the call itself.
function statsOf(path: string): Stats | undefined {
  return lstatSync(path, { throwIfNoEntry: false });
}

function linkAt(path: string): PortError {
  return corrupt(path, "is a symbolic link, which a Source does not follow.");
}

/** Makes a new or renamed name in this folder survive a power cut. Windows has no such call. */
export async function syncFolder(path: string): Promise<void> {
  if (process.platform === "win32") return;
  const folder = await open(path, "r").catch(unlessMissing);
  await folder?.sync().finally(() => folder.close());
}

/** The files below one root. No symbolic link below it is followed. */
export class Tree {
  readonly #root: string;

  constructor(root: string) {
    this.#root = resolve(root);
  }

  pathOf(place: Place): string {
    return join(this.#root, ...place);
  }

  #hasFolder(place: Place): boolean {
    return place.every((_, at) => this.#isFolder(this.pathOf(place.slice(0, at + 1))));
  }

  async makeFolder(place: Place): Promise<void> {
    if (!existsSync(this.#root)) {
      await mkdir(this.#root, { recursive: true });
      await syncFolder(dirname(this.#root));
    }
    for (let depth = 1; depth <= place.length; depth++) {
      const path = this.pathOf(place.slice(0, depth));
      if (this.#isFolder(path)) continue;
      await mkdir(path).catch((error: unknown) => {
        if (errnoOf(error) !== "EEXIST") throw error;
      });
      await syncFolder(dirname(path));
    }
  }

  /** Removes the folder, and those above it, as far as they are empty. */
  async prune(place: Place): Promise<void> {
    for (let depth = place.length; depth > 0; depth--) {
      await rmdir(this.pathOf(place.slice(0, depth))).catch(() => {});
    }
  }

  /** Without hidden files, which belong to editors and other tools. */
  async list(place: Place): Promise<Dirent[]> {
    if (!this.#hasFolder(place)) return [];
    const found = await readdir(this.pathOf(place), { withFileTypes: true }).catch(unlessMissing);
    return (found ?? []).filter(({ name }) => !name.startsWith("."));
  }

  async folders(place: Place): Promise<Place[]> {
    const found = await this.list(place);
    // No folder of ours has a dot in its name.
    const link = found.find((one) => one.isSymbolicLink() && !one.name.includes("."));
    if (link) throw linkAt(this.pathOf([...place, link.name]));
    return found.filter((one) => one.isDirectory()).map(({ name }) => [...place, name]);
  }

  async read(place: Place): Promise<Buffer | undefined> {
    if (!this.#hasFolder(place.slice(0, -1))) return undefined;
    const path = this.pathOf(place);
    const stats = statsOf(path);
    if (!stats) return undefined;
    if (stats.isSymbolicLink()) throw linkAt(path);
    if (!stats.isFile()) throw corrupt(path, "is not a file.");
    if (stats.size > MAX_FILE_BYTES) {
      throw corrupt(path, `is larger than the limit of ${MAX_FILE_BYTES} bytes.`);
    }
    const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW).catch(unlessMissing);
    return file?.readFile().finally(() => file.close());
  }

  #isFolder(path: string): boolean {
    const stats = statsOf(path);
    if (stats?.isSymbolicLink()) throw linkAt(path);
    if (stats && !stats.isDirectory()) throw corrupt(path, "is not a folder.");
    return stats !== undefined;
  }
}
