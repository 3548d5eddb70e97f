import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import type { BundleReader } from "@portproof/core";
import { composePrompt, FORMAT_LIMITS, scan, skillReader, writeBundle } from "@portproof/runtime";
import { beforeEach, expect, test } from "vitest";
import { relicenseAndCompose } from "./example.js";

let root: string;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "portproof-"));
  return () => rmSync(root, { recursive: true });
});

function put(path: string, size?: number) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), "text");
  if (size) truncateSync(join(root, path), size);
}

async function scanned(readers?: BundleReader[]) {
  const found: Record<string, string | undefined> = {};
  for await (const { path, doc, diagnostics } of scan(root, readers))
    found[path] = doc?.kind ?? diagnostics[0]?.code;
  return found;
}

const entry = (path: string) => ({ path, bytes: Buffer.from(path), executable: false });

test("the documented example edits one line and composes a prompt", async () => {
  cpSync(new URL("../../../../fixtures/bundles", import.meta.url), root, { recursive: true });
  const skill = join(root, "skills/tide-tables/SKILL.md");
  const before = readFileSync(skill, "utf8");
  expect(await relicenseAndCompose(root)).toMatch(
    /^You are calm and brief.\n\n## Skill: tide-tables\n\nReads tide/,
  );
  expect(readFileSync(skill, "utf8")).toBe(before.replace("\n---", "\nlicense: MIT\n---"));
});

test("a bundle past a limit is refused by name, and the others are read", async () => {
  for (const name of ["big-bundle", "big-file", "deep", "fine"]) put(`${name}/SKILL.md`);
  for (const name of "abcde") put(`big-bundle/${name}`, FORMAT_LIMITS.fileBytes);
  put("big-file/a", 2 ** 32);
  put(`deep/${"d/".repeat(FORMAT_LIMITS.folderDepth + 1)}a`);
  put("repo/AGENTS.md");
  put("repo/not-owned", 2 ** 32);
  expect(await scanned()).toEqual({
    "big-bundle": "bundle_too_large",
    "big-file": "file_too_large",
    deep: "nesting_too_deep",
    fine: "Skill",
    repo: "AgentDefinition",
  });
});

test("a reader of one's own may detect by content", async () => {
  put("a/SKILL.md");
  put("b/SKILL.md", 2);
  const detect: BundleReader["detect"] = ({ entries }) =>
    entries.some(({ bytes }) => String(bytes) === "text");
  expect(await scanned([{ ...skillReader, detect }])).toEqual({ a: "Skill" });
});

test("a listed file may become a folder, and back", async () => {
  await writeBundle(root, [entry("a")]);
  await writeBundle(root, [entry("a/b/c")], [entry("a")]);
  await expect(writeBundle(root, [entry("new"), entry("a")])).rejects.toMatchObject({
    code: "invalid_input",
  });
  await writeBundle(root, [entry("a")], [entry("a/b/c")]);
  expect(readdirSync(root, { recursive: true })).toEqual(["a"]);
});

test("a replaced file keeps its permissions, and an equal one is not touched", async () => {
  writeFileSync(join(root, "private"), "old", { mode: 0o600 });
  await writeBundle(root, [entry("private")]);
  const { mode, ino } = statSync(join(root, "private"));
  await writeBundle(root, [entry("private")]);
  expect([mode & 0o777, statSync(join(root, "private")).ino]).toEqual([0o600, ino]);
});

async function results() {
  const all = [];
  for await (const found of scan(root)) all.push(found);
  return all;
}

test("skills inside another bundle are read and checked, also when that one is refused", async () => {
  const skills = ["skills/a", "skills/a/inner"];
  for (const path of ["SOUL.md", "node_modules/b/SKILL.md", "skills/c/skill.md"]) put(path);
  for (const path of skills) put(`${path}/SKILL.md`);
  const [soul, ...others] = await results();
  expect([others, soul.nested.map(({ path, doc }) => [path, doc?.kind])]).toEqual([
    [],
    [...skills.map((path) => [path, "Skill"]), ["skills/c", undefined]],
  ]);
  expect(new Set(soul.diagnostics.map(({ code, file }) => `${code} ${file}`))).toEqual(
    new Set([
      "missing_file soul.json",
      ...skills.map((path) => `missing_field ${path}/SKILL.md`),
      "misnamed_file skills/c/skill.md",
    ]),
  );
  put("video", 2 ** 32);
  expect(await scanned()).toEqual({
    ".": "file_too_large",
    "skills/a": "Skill",
    "skills/c": "misnamed_file",
  });
});

test("a marker in another letter case is reported, unless it is a page of the docs", async () => {
  for (const path of ["a/skill.md", "b/Agents.md", "c/SOUL.MD", "docs/agents.md"]) put(path);
  expect(await scanned()).toEqual({ a: "misnamed_file", b: "misnamed_file", c: "misnamed_file" });
  expect(await scanned([skillReader])).toEqual({ a: "misnamed_file" });
});

test("each AGENTS.md has a name of its own, which is its folder's unless that is shared", async () => {
  for (const folder of [".", basename(root), "a.src", "a/src", "b/src", "c/api"]) {
    put(`${folder}/AGENTS.md`);
    writeFileSync(join(root, folder, "AGENTS.md"), folder);
  }
  const all = await results();
  const names = Object.fromEntries(all.map(({ path, doc }) => [path, doc.metadata.name]));
  expect(names).toMatchObject({ ".": basename(root), "b/src": "b.src", "c/api": "api" });
  const docs = all.map(({ doc }) => doc);
  for (const [path, agents] of Object.entries(names))
    expect(composePrompt(docs, { agents })).toBe(path);
});
