import { createHash } from "node:crypto";
import { readdir } from "node:fs/promises";
import { basename, join, posix } from "node:path";
import { compareCodePoints, groupBy, sourceNameProblem } from "@portproof/core/internal";
import { agentsMdFormat } from "./agents-md.js";
import { FORMAT_LIMITS } from "./limits.js";
import { UNSEARCHED_FOLDERS } from "./paths.js";

async function collectFolders(root: string, path: string, found: string[]): Promise<void> {
  // The scan itself reports a folder that is too deep or cannot be listed.
  if (path.split("/").length > FORMAT_LIMITS.folderDepth) return;
  const listing = await readdir(join(root, path), { withFileTypes: true }).catch(() => []);
  const has = (name: string): boolean => listing.some((one) => one.name === name && one.isFile());
  if (agentsMdFormat.detect(has)) found.push(path);
  for (const item of listing) {
    if (item.isDirectory() && !UNSEARCHED_FOLDERS.includes(item.name))
      await collectFolders(root, posix.join(path, item.name), found);
  }
}

/** By path, a name of its own for each AGENTS.md whose folder is named as another's is. */
export async function distinctAgentsNames(root: string): Promise<Map<string, string>> {
  const paths: string[] = [];
  await collectFolders(root, ".", paths);
  const byFolderName = groupBy(paths.sort(compareCodePoints), (path) => basename(join(root, path)));
  const taken = new Set<string>();
  for (const [name, alike] of byFolderName) {
    if (alike.length === 1 || alike.includes(".")) taken.add(name);
  }
  const names = new Map<string, string>();
  for (const path of [...byFolderName.values()].filter(({ length }) => length > 1).flat()) {
    if (path === ".") continue;
    let name = path.replaceAll("/", ".");
    if (taken.has(name) || sourceNameProblem(name)) {
      const digest = createHash("sha256").update(path).digest("hex").slice(0, 8);
      name = `${[...posix.basename(path)].slice(0, 40).join("")}-${digest}`;
    }
    taken.add(name);
    names.set(path, name);
  }
  return names;
}
