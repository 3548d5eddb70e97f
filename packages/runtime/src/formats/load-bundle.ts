// Synchronous: for small files it is several times faster. A scan yields between folders.
import {
  closeSync,
  constants,
  type Dirent,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
} from "node:fs";
import { join } from "node:path";
import type { BundleEntry, FormatDiagnostic } from "@portproof/core";
import { compareCodePoints, sourcePathProblem } from "@portproof/core/internal";
import { FORMAT_LIMITS } from "./limits.js";
import { findCollision, foldPath } from "./paths.js";

/** Neither follows a link nor waits on a pipe that took a file's place after it was listed. */
export const READ_FLAGS: number = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

/** Ends the loading of a bundle that is past a limit. */
export class Refusal extends Error {
  readonly diagnostic: FormatDiagnostic;

  constructor(code: string, file: string, message: string) {
    super(message);
    this.diagnostic = { code, file, message };
  }
}

export function requireFileSize(path: string, size: number): void {
  if (size <= FORMAT_LIMITS.fileBytes) return;
  const message = `The file has ${size} bytes; the limit is ${FORMAT_LIMITS.fileBytes}.`;
  throw new Refusal("file_too_large", path, message);
}

export function requireFolderDepth(path: string): void {
  if (path.split("/").length <= FORMAT_LIMITS.folderDepth) return;
  const message = `Folders are nested deeper than the limit of ${FORMAT_LIMITS.folderDepth}.`;
  throw new Refusal("nesting_too_deep", path, message);
}

export function isExecutable(mode: number): boolean {
  return (mode & 0o100) !== 0;
}

export function linkDiagnostic(file: string): FormatDiagnostic {
  return {
    code: "symbolic_link",
    file,
    message: "This is a symbolic link, which is never followed.",
  };
}

export function failureDiagnostic(file: string, error: unknown): FormatDiagnostic {
  if (error instanceof Refusal) return error.diagnostic;
  return {
    code: "unreadable",
    file,
    message: `It cannot be read: ${(error as Error)?.message ?? error}`,
  };
}

export interface LoadedFiles {
  entries: BundleEntry[];
  /** What the folder holds and `entries` lacks, or cannot be written back. */
  omissions: FormatDiagnostic[];
}

class Loader implements LoadedFiles {
  readonly entries: BundleEntry[] = [];
  readonly omissions: FormatDiagnostic[] = [];
  readonly paths: string[] = [];
  readonly #directory: string;
  #listed = 0;
  #bytes = 0;

  constructor(directory: string) {
    this.#directory = directory;
  }

  list(prefix: string, listing: readonly Dirent[]): void {
    this.#listed += listing.length;
    if (this.#listed > FORMAT_LIMITS.bundleFiles) {
      const message = `The bundle has more than the limit of ${FORMAT_LIMITS.bundleFiles} files and folders.`;
      throw new Refusal("bundle_too_large", ".", message);
    }
    for (const item of listing) {
      const path = prefix + item.name;
      const problem = sourcePathProblem(path);
      if (problem)
        this.omissions.push({ code: "invalid_path", file: path, message: `The path ${problem}.` });
      else if (item.isSymbolicLink()) this.omissions.push(linkDiagnostic(path));
      else if (item.isFile()) this.paths.push(path);
      else if (!item.isDirectory())
        this.omissions.push(failureDiagnostic(path, "it is not a regular file"));
      else {
        requireFolderDepth(path);
        this.orOmit(path, () => {
          this.list(`${path}/`, readdirSync(join(this.#directory, path), { withFileTypes: true }));
        });
      }
    }
  }

  read(path: string): void {
    const file = openSync(join(this.#directory, path), READ_FLAGS);
    try {
      const { size, mode } = fstatSync(file);
      requireFileSize(path, size);
      this.#bytes += size;
      if (this.#bytes > FORMAT_LIMITS.bundleBytes) {
        const message = `The bundle is larger than the limit of ${FORMAT_LIMITS.bundleBytes} bytes.`;
        throw new Refusal("bundle_too_large", ".", message);
      }
      this.entries.push({ path, bytes: readFileSync(file), executable: isExecutable(mode) });
    } finally {
      closeSync(file);
    }
  }

  orOmit(path: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.omissions.push(failureDiagnostic(path, error));
    }
  }
}

/** Reads the items of `listing`, and all below them. Throws `Refusal` past a limit. */
export function loadFiles(directory: string, listing: readonly Dirent[]): LoadedFiles {
  const loader = new Loader(directory);
  loader.list("", listing);
  for (const path of loader.paths) loader.orOmit(path, () => loader.read(path));
  const { entries, omissions } = loader;
  entries.sort((a, b) => compareCodePoints(a.path, b.path));
  const collision = findCollision(entries, foldPath);
  if (collision) {
    const message = `It collides with "${collision.other}" on a disk that ignores case or Unicode form.`;
    omissions.push({ code: "path_collision", file: collision.path, message });
  }
  return { entries, omissions: omissions.sort((a, b) => compareCodePoints(a.file, b.file)) };
}
