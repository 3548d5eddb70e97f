import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { FilesystemSource } from "@portproof/filesystem";
import { describe, expect, it, onTestFinished } from "vitest";
import { expectReleasedSource, releasedPath } from "../../runtime/test/support/released-source.js";
import { describeSourceAnswers } from "../../runtime/test/support/source-answers.js";
import { withLock } from "../src/source/lock.js";
import { Tree } from "../src/source/tree.js";

function scratch() {
  const dir = fs.mkdtempSync(join(tmpdir(), "source-"));
  onTestFinished(() => fs.rmSync(dir, { recursive: true, force: true }));
  return dir;
}

const note = (spec, name = "a") => ({ apiVersion: "v1", kind: "note", metadata: { name }, spec });
const KEY = { scope: "s", kind: "note", name: "a" };
const listing = (dir) => fs.readdirSync(dir, { recursive: true }).sort();

async function saved(spec = { text: "Zoë\r\n", n: 0 }) {
  const root = scratch();
  const source = new FilesystemSource({ root });
  const etag = await source.save("s", note(spec), { entries: [{ path: "n.txt", bytes: "0" }] });
  const file = join(root, "s/base/note/a/v1/document.json");
  const edit = (change) => fs.writeFileSync(file, change(fs.readFileSync(file, "utf8")));
  return { root, source, etag, file, edit };
}

describeSourceAnswers("FilesystemSource", () => new FilesystemSource({ root: scratch() }));

it("opens what the first release wrote", async () => {
  const root = scratch();
  fs.cpSync(releasedPath("tree"), root, { recursive: true });
  await expectReleasedSource(new FilesystemSource({ root }));
});

it("refuses a misspelt option, and a blank root", () => {
  expect(() => new FilesystemSource({ root: "a", roots: "b" })).toThrow("options.roots");
  expect(() => new FilesystemSource({ root: " " })).toThrow("must name a folder");
});

describe("files that people edit", () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

  it.each([
    ["a BOM and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["tabs and another key order", (text) => JSON.stringify(JSON.parse(text), reversed, "\t")],
    ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ])("read the same, etag included, with %s", async (_, change) => {
    const { source, edit } = await saved();
    const before = await source.get(KEY);
    edit(change);
    expect(await source.get(KEY)).toEqual(before);
  });

  it("get a new etag from a change, which a later save keeps as a version", async () => {
    const { source, etag, edit } = await saved();
    edit((text) => text.replace("Zoë", "Ann"));
    await expect(source.save("s", note({}), { ifMatch: etag })).rejects.toMatchObject({
      code: "stale_write",
    });
    await source.save("s", note({}), { ifMatch: (await source.get(KEY)).etag });
    const [, edited] = await source.listVersions(KEY);
    expect((await source.getVersion(KEY, edited.id)).spec.text).toBe("Ann\r\n");
  });

  it("need only a format, a scope and a document, and may have other files beside them", async () => {
    const { root, source, file, edit } = await saved();
    edit(() => JSON.stringify({ format: 1, scope: "s", document: note({ by: "hand" }) }));
    for (const stray of [`${file}~`, join(root, "README.md"), join(root, "s/base/.DS_Store")])
      fs.writeFileSync(stray, "x");
    expect([await source.listScopes(), await source.list("s")]).toEqual([
      ["s"],
      [note({ by: "hand" })],
    ]);
  });

  it.each([
    ["cut short", (text) => text.slice(0, 60), "corrupt_data"],
    ["emptied", () => "", "corrupt_data"],
    ["no object", () => "null", "corrupt_data"],
    ["saved as Latin-1", (text) => Buffer.from(text, "latin1"), "corrupt_data"],
    ["renamed inside", (text) => text.replace('"name": "a"', '"name": "b"'), "corrupt_data"],
    [
      "listing an entry outside its folder",
      (text) => text.replace('"file": "', '"file": "../'),
      "corrupt_data",
    ],
    [
      "nested too deep",
      (text) => text.replace('"n": 0', `"n": ${"[".repeat(999)}${"]".repeat(999)}`),
      "corrupt_data",
    ],
    [
      "from a newer release",
      (text) => text.replace('"format": 1', '"format": 2'),
      "schema_too_new",
    ],
  ])("are named in the error, and left alone, when %s", async (_, change, code) => {
    const { source, file, edit } = await saved();
    edit(change);
    const bytes = fs.readFileSync(file);
    const calls = [
      () => source.get(KEY),
      () => source.list("s"),
      () => source.count("s", "note"),
      () => source.save("s", note({})),
    ];
    for (const call of calls)
      await expect(call()).rejects.toMatchObject({ code, message: expect.stringContaining(file) });
    expect(fs.readFileSync(file)).toEqual(bytes);
  });

  it("name an entry's file that is gone", async () => {
    const { source, file } = await saved();
    fs.rmSync(join(dirname(file), "entries"), { recursive: true });
    await expect(source.readEntry(KEY, "n.txt")).rejects.toThrow(join(dirname(file), "entries"));
  });
});

it("leaves no trace of a read, a refused write or a deleted document", async () => {
  const root = join(scratch(), "new");
  const source = new FilesystemSource({ root });
  await Promise.all([source.get(KEY), source.list("s"), source.listScopes()]);
  await expect(source.save("s", note({ text: "x".repeat(2 ** 24) }))).rejects.toThrow("limit");
  expect(fs.existsSync(root)).toBe(false);
  for (const n of [1, 2])
    await source.save("s", note({ n }), { tenant: "t", entries: [{ path: "x", bytes: `${n}` }] });
  await source.delete({ ...KEY, tenant: "t" });
  expect(listing(root)).toEqual([".locks", expect.stringMatching(/^\.locks\/..$/)]);
});

describe("SRC-16", () => {
  it.each([
    "s",
    "s/base/note",
    "s/base/note/a/v1",
    "s/base/note/a/v1/document.json",
    "s/base/note/a/v1/entries",
    ".locks",
  ])("follows no symbolic link at %s", async (place) => {
    const { root, source } = await saved();
    const outside = scratch();
    fs.renameSync(join(root, place), join(outside, "moved"));
    fs.symlinkSync(join(outside, "moved"), join(root, place));
    const before = listing(outside);
    const refusal = { code: "corrupt_data", message: expect.stringContaining(join(root, place)) };
    if (place !== ".locks")
      await expect(source.readEntry(KEY, "n.txt")).rejects.toMatchObject(refusal);
    await expect(source.writeEntry(KEY, { path: "new", bytes: "x" })).rejects.toMatchObject(
      refusal,
    );
    await source.delete(KEY).catch(() => {});
    expect(listing(outside)).toEqual(before);
  });

  it("creates only paths that every disk keeps apart and accepts", async () => {
    const root = scratch();
    const source = new FilesystemSource({ root });
    const names = [
      "Brand",
      "brand",
      "\u00e9",
      "e\u0301",
      "a",
      "a.",
      "a ",
      "con",
      "NUL.txt",
      "a:b",
      "é".repeat(100),
    ];
    for (const name of names) {
      const doc = { apiVersion: name, kind: name, metadata: { name }, spec: {} };
      await source.save(name, doc, { tenant: name, entries: [{ path: name, bytes: "" }] });
    }
    const parts = listing(root).flatMap((path) => path.split("/"));
    expect(
      parts.filter(
        (part) => !/^[a-z0-9_~.-]{0,99}[a-z0-9]$/.test(part) || /^(con|nul)(\.|$)/.test(part),
      ),
    ).toEqual([]);
    expect(fs.readdirSync(root)).toHaveLength(names.length + 1);
  });
});

describe("between processes", () => {
  it("loses no acknowledged write and tears none, while writers are killed", async () => {
    const { root, source } = await saved();
    const script = fileURLToPath(new URL("support/source-counter.ts", import.meta.url));
    const acknowledged = [];
    async function killedAfter(writes) {
      const child = spawn(process.execPath, ["--import", "tsx", script, root], {
        stdio: ["ignore", "pipe", "inherit"],
      });
      onTestFinished(() => child.kill("SIGKILL"));
      let seen = 0;
      createInterface(child.stdout).on("line", (line) => {
        acknowledged.push(Number(line));
        if (++seen === writes) setTimeout(() => child.kill("SIGKILL"), writes % 7);
      });
      expect((await once(child, "close"))[1]).toBe("SIGKILL");
    }
    await Promise.all([15, 24, 33].map(killedAfter));
    const { doc, etag } = await source.get(KEY);
    expect(new Set(acknowledged).size).toBe(acknowledged.length);
    expect(doc.spec.n).toBeGreaterThanOrEqual(Math.max(...acknowledged));
    expect(Buffer.from((await source.readEntry(KEY, "n.txt")).bytes).toString()).toBe(
      `${doc.spec.n}`,
    );
    expect(await source.listVersions(KEY)).toHaveLength(doc.spec.n + 1);
    await source.save("s", note({}), { ifMatch: etag });
  });

  it("takes over the lock of a silent writer on another host", async () => {
    const { root, source } = await saved();
    const claim = join(root, ".locks", fs.readdirSync(join(root, ".locks"))[0], "elsewhere-1-a");
    fs.mkdirSync(claim);
    fs.utimesSync(claim, 1, 1);
    await source.delete(KEY);
    expect(fs.existsSync(claim)).toBe(false);
  });

  it("lets a writer whose lock was taken change nothing, and starts it again", async () => {
    const root = scratch();
    let attempts = 0;
    await withLock(new Tree(root), ["a"], async (claim) => {
      if (++attempts === 1) fs.rmSync(join(root, ".locks"), { recursive: true });
      await claim.put([`attempt-${attempts}`], "x");
    });
    expect(fs.readdirSync(root).sort()).toEqual([".locks", "attempt-2"]);
  });

  it("does not list a draft that a killed publish left behind", async () => {
    const { root, source } = await saved();
    const draft = join(root, "s/base/note/a/v1.draft.json");
    await source.saveDraft("s", note({ n: 1 }));
    const bytes = fs.readFileSync(draft);
    await source.publish(KEY);
    fs.writeFileSync(draft, bytes);
    expect(await source.listDrafts("s")).toEqual([]);
    await source.delete(KEY);
    await expect(source.publish(KEY)).rejects.toMatchObject({ code: "not_found" });
  });
});
