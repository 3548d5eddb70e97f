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
} from "@portproof/core";
import { compareCodePoints } from "@portproof/core/internal";
import { agentsMdFormat } from "./agents-md.js";
import { distinctAgentsNames } from "./agents-names.js";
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
import { misnamedMarkers } from "./misnamed.js";
import { withNested } from "./nested.js";
import { UNSEARCHED_FOLDERS } from "./paths.js";
import { ambiguousFormat, type ScanResult } from "./scan-result.js";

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
  readers: readonly BundleReader[],
): ScanResult {
  let omissions: FormatDiagnostic[] = [];
  try {
    const loaded = loadFiles(directory, owned);
    omissions = loaded.omissions;
    const bundle = { name: basename(directory), entries: loaded.entries };
    // The file that marks the format may be the one that could not be read.
    if (omissions.length > 0 && !reader.detect(bundle)) return { path, diagnostics: omissions };
    const read = reader.read(bundle);
    const diagnostics = [...omissions, ...read.diagnostics];
    const complete = omissions.length === 0;
    return withNested({ ...read, path, complete, diagnostics }, loaded, readers);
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
  if (claims.length > 1) return { result: ambiguousFormat(path, claims.length), rest: listing };
  const names = entries.map((entry) => entry.path);
  const misnamed = reader && !reader.ownedFiles ? [] : misnamedMarkers(path, names, readers);
  if (!reader) {
    return {
      ...(misnamed.length > 0 && { result: { path, diagnostics: misnamed } }),
      rest: listing,
    };
  }
  const isOwned = ({ name }: Dirent): boolean => reader.ownedFiles?.includes(name) ?? true;
  const result = readClaimed(directory, path, reader, listing.filter(isOwned), readers);
  result.diagnostics.unshift(...misnamed);
  // A refused bundle owns nothing, so the bundles below it are still read.
  const isSearched = !result.doc && result.diagnostics.at(-1)?.code !== "nesting_too_deep";
  return { result, rest: isSearched ? listing : listing.filter((item) => !isOwned(item)) };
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
    .filter(
      (item) =>
        (item.isDirectory() || item.isSymbolicLink()) && !UNSEARCHED_FOLDERS.includes(item.name),
    )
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

/**
 * Reads every bundle in and below a folder, one at a time and synchronously: the folder itself,
 * then by path. It skips `.git` and `node_modules` outside bundles, and follows no link below
 * `directory`. It goes on below a refused bundle. AGENTS.md files in folders of one name are named
 * by path: `a/src` gives `a.src`, with a suffix if that is taken.
 */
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
  let names: Map<string, string> | undefined;
  const named = async (found: ScanResult): Promise<ScanResult> => {
    for (const { path, doc } of [found, ...((found.doc && found.nested) ?? [])]) {
      if (path === "." || doc?.kind !== agentsMdFormat.kind) continue;
      names ??= await distinctAgentsNames(root);
      doc.metadata.name = names.get(path) ?? doc.metadata.name;
    }
    return found;
  };
  if (result) yield await named(result);
  for await (const found of below(root, ".", rest, readers)) yield await named(found);
}
