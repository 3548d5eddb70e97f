import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { exportVectors } from "../src/vectors.js";
import { portproof } from "./support/command.js";

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "vectors-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

function edit(name, change) {
  const path = join(folder, name);
  writeFileSync(path, change(readFileSync(path, "utf8")));
}

test("lists each vector with its assertion, step count and what it rules out", async () => {
  expect((await portproof("vectors")).stdout).toMatch(
    /^ad-005-warm-cache +AD-005 +4 +published +serving a cached/m,
  );
});

test("exported vectors run again after an editor has added a BOM and CRLF", async () => {
  expect((await portproof("vectors", "--export", folder)).status).toBe(0);
  for (const name of readdirSync(folder, { recursive: true })) {
    if (name.endsWith(".json")) edit(name, (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`);
  }
  const { status, stdout } = await portproof("run", "governance", "--vectors", folder);
  expect(stdout).toContain("15/15 assertions hold");
  expect(status).toBe(0);
});

test("a misspelt expectation key exits 2 with the cause", async () => {
  exportVectors(folder, false);
  edit("vectors/ad-005-warm-cache.json", (text) => text.replace('"executed"', '"exectued"'));
  const { status, stderr } = await portproof("run", "governance", "--vectors", folder);
  expect(stderr).toMatch(/ad-005-warm-cache\.json: steps\[0\]\.expect: .*exectued/);
  expect(status).toBe(2);
});

test("a contract without vectors refuses the flag", async () => {
  const { status, stderr } = await portproof("run", "spend-store", "--vectors", folder);
  expect([status, stderr]).toEqual([2, expect.stringContaining("which spend-store does not")]);
});

test("an export replaces an edited file only when forced", () => {
  writeFileSync(join(folder, "LICENSE"), "mine");
  expect(() => exportVectors(folder, false)).toThrow(/LICENSE\nNothing was written/);
  expect(readdirSync(folder)).toEqual(["LICENSE"]);
  exportVectors(folder, true);
  exportVectors(folder, false);
  expect(readFileSync(join(folder, "LICENSE"), "utf8")).toContain("CC0-1.0");
  expect(() => exportVectors(join(folder, "LICENSE"), true)).toThrow(/Cannot export/);
});
