import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { BundleEntry } from "@portproof/core";
import { EVERY_BYTE, type FileContents, toEntries } from "../shared/bundle-files.js";
import type { MarketCheck, MarketTree } from "./shape.js";

export function skillText(name: string): string {
  return `---\nname: ${name}\ndescription: About ${name}.\n---\nBody of ${name}.\n`;
}

/** A folder with these files, removed when the case ends. It lies below a hidden folder. */
export function plant(t: MarketCheck, files: FileContents = {}): string {
  const temporary = mkdtempSync(join(tmpdir(), "portproof-"));
  t.defer(() => rm(temporary, { recursive: true, force: true }));
  const root = join(temporary, ".data", "tree");
  mkdirSync(root, { recursive: true });
  for (const { path, bytes, executable } of toEntries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), bytes, { mode: executable ? 0o755 : 0o644 });
  }
  return root;
}

const OWN_TREE: FileContents = {
  "AGENTS.md": "---\nname: tree\n---\n\n# Rules\n\nRun the tests.",
  "README.md": "Belongs to no bundle.\n",
  "skills/tides/SKILL.md":
    "\ufeff---  \r\n# Reviewed\r\nname: 'tides'\r\ndescription: \"Tide tables\"\r\nmetadata: {zone: utc,  a: b}\r\n---\r\n\r\nTide tables\r\n",
  "skills/tides/.env.example": "PORT=\n",
  "skills/tides/assets/chart.pdf": EVERY_BYTE,
  "skills/tides/assets/empty": "",
  "skills/tides/examples/inner/SKILL.md": skillText("inner"),
  "skills/tides/scripts/fetch.sh": "#!/bin/sh\necho high\n",
  "skills/broken/SKILL.md": "---\nname: [\n---\nStill here.\n",
  "souls/pilot/SOUL.md": "---\ntitle: Pilot\nauthor: Harbour\n---\n\nCalm.\n",
  "souls/pilot/soul.json": '{ "version":"1.0.0",\n\t"name": "pilot", "weight": 1.50 }\n',
  "souls/pilot/AGENTS.md": "Ask first.\n",
  "souls/pilot/STYLE.md": "",
  "souls/pilot/notes/日本語.txt": "e\u0301\n",
  "souls/bare/soul.json": '{"name":"bare"}',
};

/** The suite's own tree, and then the fixture's. */
export function treesOf(t: MarketCheck): MarketTree[] {
  const own = {
    directory: plant(t, OWN_TREE),
    expected: { Skill: 2, AgentDefinition: 1, Soul: 2 },
  };
  return [own, ...(t.fixture.trees ?? [])];
}

function fileAt(root: string, path: string): BundleEntry {
  const file = join(root, path);
  return { path, bytes: readFileSync(file), executable: (statSync(file).mode & 0o100) !== 0 };
}

export function filesBelow(root: string, prefix = ""): BundleEntry[] {
  return readdirSync(join(root, prefix), { withFileTypes: true }).flatMap((item) => {
    if (item.isDirectory()) return filesBelow(root, `${prefix}${item.name}/`);
    return item.isFile() ? [fileAt(root, prefix + item.name)] : [];
  });
}

/** The files that some bundle owns, found without any reader. */
export function ownedFilesBelow(root: string, prefix = ""): BundleEntry[] {
  const items = readdirSync(join(root, prefix), { withFileTypes: true });
  const isMarker = ({ name }: { name: string }): boolean =>
    ["SKILL.md", "SOUL.md", "soul.json"].includes(name);
  if (items.some((item) => item.isFile() && isMarker(item))) return filesBelow(root, prefix);
  return items.flatMap((item) => {
    if (item.isFile() && item.name === "AGENTS.md") return [fileAt(root, prefix + item.name)];
    const isSearched = item.isDirectory() && ![".git", "node_modules"].includes(item.name);
    return isSearched ? ownedFilesBelow(root, `${prefix}${item.name}/`) : [];
  });
}
