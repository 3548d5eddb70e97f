import { type Dirent, lstatSync, readdirSync, readFileSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, join, posix, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import {
  type BundleEntry,
  type BundleReader,
  type FormatDiagnostic,
  invalidInput,
  PortError,
  type ReadBundle,
} from "@portproof/core";
import { compareCodePoints } from "@portproof/core/internal";
import {
  failureDiagnostic,
  isExecutable,
  linkDiagnostic,
  loadFiles,
  READ_FLAGS,
  requireFileSize,
  requireFolderDepth,
} from "./load-bundle.js";
import { MARKET_READERS } from "./market.js";

export interface ScannedBundle extends ReadBundle {
  /** From the scanned folder, joined by `/`. The folder itself is `.`. */
  path: string;
  /** False if `entries` cannot reproduce the folder: it holds a link or an unreadable file, say. */
  complete: boolean;
}

/** A bundle that was refused, a folder that could not be listed, or a link outside any bundle. */
export interface ScanProblem {
  path: string;
  doc?: undefined;
  diagnostics: FormatDiagnostic[];
}

export type ScanResult = ScannedBundle | ScanProblem;

const SKIPPED = [".git", "node_modules"];

/** Most readers detect by name alone, so a file is opened only if its content is asked for. */
function lazyEntry(directory: string, path: string): BundleEntry {
  const file = join(directory, path);
  return {
    path,
    get bytes() {
      requireFileSize(path, lstatSync(file).size);
      // Node takes numeric flags here, which its types do not say.
      return readFileSync(file, { flag: READ_FLAGS as unknown as string });
    },
    get executable() {
      return isExecutable(lstatSync(file).mode);
    },
  };
}

interface Visit {
  result?: ScanResult;
  /** What is left to search for more bundles. */
  rest: Dirent[];
}

function readClaimed(
  directory: string,
  path: string,
  reader: BundleReader,
  owned: Dirent[],
): ScanResult {
  let omissions: FormatDiagnostic[] = [];
  try {
    const loaded = loadFiles(directory, owned);
    omissions = loaded.omissions;
    const bundle = { name: basename(directory), entries: loaded.entries };
    // The file that marks the format may be the one that could not be read.
    if (omissions.length > 0 && !reader.detect(bundle)) return { path, diagnostics: omissions };
    const read = reader.read(bundle);
    return {
      ...read,
      path,
      complete: omissions.length === 0,
      diagnostics: [...omissions, ...read.diagnostics],
    };
  } catch (error) {
    return { path, diagnostics: [...omissions, failureDiagnostic(".", error)] };
  }
}

function visit(
  directory: string,
  path: string,
  listing: Dirent[],
  readers: readonly BundleReader[],
): Visit {
  const entries = listing
    .filter((item) => item.isFile())
    .map(({ name }) => lazyEntry(directory, name));
  let claims: BundleReader[];
  try {
    claims = readers.filter((reader) => reader.detect({ name: basename(directory), entries }));
  } catch (error) {
    return { result: { path, diagnostics: [failureDiagnostic(".", error)] }, rest: listing };
  }
  const [reader] = claims;
  if (!reader) return { rest: listing };
  const isOwned = ({ name }: Dirent): boolean =>
    claims.some(({ ownedFiles }) => ownedFiles?.includes(name) ?? true);
  const rest = listing.filter((item) => !isOwned(item));
  if (claims.length === 1)
    return { result: readClaimed(directory, path, reader, listing.filter(isOwned)), rest };
  const message = `${claims.length} formats claim this folder. Give each bundle a folder of its own.`;
  return {
    result: { path, diagnostics: [{ code: "ambiguous_format", file: ".", message }] },
    rest,
  };
}

function visitItem(
  root: string,
  path: string,
  item: Dirent,
  readers: readonly BundleReader[],
): Visit {
  if (item.isSymbolicLink())
    return { result: { path, diagnostics: [linkDiagnostic(".")] }, rest: [] };
  try {
    requireFolderDepth(path);
    const directory = join(root, path);
    return visit(directory, path, readdirSync(directory, { withFileTypes: true }), readers);
  } catch (error) {
    return {
      result: { path, diagnostics: [{ ...failureDiagnostic(".", error), file: "." }] },
      rest: [],
    };
  }
}

async function* below(
  root: string,
  parent: string,
  listing: Dirent[],
  readers: readonly BundleReader[],
): AsyncGenerator<ScanResult> {
  // `a-b` sorts between `a` and `a/b`, so a folder and its contents are two steps.
  const steps = listing
    .filter((item) => (item.isDirectory() || item.isSymbolicLink()) && !SKIPPED.includes(item.name))
    .flatMap((item) => [item.name, `${item.name}/`].map((key) => ({ key, item })))
    .sort((a, b) => compareCodePoints(a.key, b.key));
  const waiting = new Map<Dirent, Dirent[]>();
  for (const { item } of steps) {
    const path = posix.join(parent, item.name);
    const contents = waiting.get(item);
    if (contents) {
      waiting.delete(item);
      yield* below(root, path, contents, readers);
    } else {
      await setImmediate();
      const { result, rest } = visitItem(root, path, item, readers);
      waiting.set(item, rest);
      if (result) yield result;
    }
  }
}

/** Reads every bundle in and below a folder, one at a time: the folder itself, then by path. */
export async function* scan(
  directory: string,
  readers: readonly BundleReader[] = MARKET_READERS,
): AsyncGenerator<ScanResult> {
  if (typeof directory !== "string" || directory === "")
    throw invalidInput("directory", "must name a folder");
  const root = resolve(directory);
  const listing = await readdir(root, { withFileTypes: true }).catch(
    (cause: NodeJS.ErrnoException) => {
      if (cause.code === "ENOENT")
        throw new PortError("not_found", `There is no folder ${directory}.`, { cause });
      throw cause.code === "ENOTDIR"
        ? invalidInput("directory", `${directory} is not a folder`)
        : cause;
    },
  );
  const { result, rest } = visit(root, ".", listing, readers);
  if (result) yield result;
  yield* below(root, ".", rest, readers);
}
