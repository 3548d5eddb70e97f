import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { skillReader, skillWriter } from "@portproof/runtime";
import { expect, onTestFinished, test, vi } from "vitest";
import { writeBackFault } from "../src/write-back.js";
import { portproof } from "./support/command.js";

const roundtrip = (...args) => portproof("roundtrip", ...args);

test("diagnostics are reported, and fail the run only with --strict", async () => {
  const { status, stdout } = await roundtrip("fixtures/bundles", "--json");
  const { ok, bundles } = JSON.parse(stdout);
  expect([status, ok, bundles.length]).toEqual([0, true, 5]);
  expect(bundles[1]).toMatchObject({
    path: "skills/broken-yaml",
    kind: "Skill",
    identical: true,
    diagnostics: [{ code: "invalid_yaml", file: "SKILL.md", field: "description" }],
  });
  const strict = await roundtrip("fixtures/bundles", "--strict");
  expect(strict.status).toBe(1);
  expect(strict.stdout).toContain("fixtures/bundles/skills/broken-yaml/SKILL.md:3: invalid_yaml");
});

test("no folder is bad usage; no bundle, or one that cannot come back, is a failure", async () => {
  const root = mkdtempSync(join(tmpdir(), "portproof-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  expect(await roundtrip(join(root, "missing"))).toMatchObject({ status: 2 });
  expect(await roundtrip(root)).toMatchObject({ status: 1 });
  mkdirSync(join(root, "a"));
  writeFileSync(join(root, "a/SKILL.md"), "");
  symlinkSync("SKILL.md", join(root, "a/README.md"));
  symlinkSync("a", join(root, "b"));
  const { status, stdout } = await roundtrip(root, "--json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    ok: false,
    bundles: [{ path: "a", identical: false }],
    links: [{ path: "b" }],
  });
});

test("a skill inside a soul has a row of its own, and a misnamed one fails only --strict", async () => {
  const root = mkdtempSync(join(tmpdir(), "portproof-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const name of "ab") mkdirSync(join(root, name));
  writeFileSync(join(root, "SOUL.md"), "Calm.");
  writeFileSync(join(root, "soul.json"), '{"name":"a"}');
  writeFileSync(join(root, "a/SKILL.md"), "---\nname: a\n---\n");
  writeFileSync(join(root, "b/skill.md"), "");
  expect(JSON.parse((await roundtrip(root, "--json")).stdout)).toMatchObject({
    ok: true,
    bundles: [
      { path: ".", identical: true, diagnostics: [] },
      { path: "a", identical: true, diagnostics: [{ code: "missing_field", file: "SKILL.md" }] },
      { path: "b", kind: null, diagnostics: [{ code: "misnamed_file", file: "skill.md" }] },
    ],
  });
});

test.each([
  ["drops comments when it edits", (text) => text.replace("# why\n", ""), /made and undone/],
  ["ignores an edit", (_, before) => before, /does not read back/],
])("a writer that %s is found out", (_, spoil, message) => {
  const before = "---\n# why\nname: 'a'\n---\nText";
  const entries = [{ path: "SKILL.md", bytes: Buffer.from(before), executable: false }];
  const bundle = { ...skillReader.read({ name: "a", entries }), path: "a", complete: true };
  expect(writeBackFault(bundle)).toBeUndefined();
  const { serialize } = skillWriter;
  const spy = vi.spyOn(skillWriter, "serialize").mockImplementation((doc, base) =>
    serialize(doc, base).map((entry) => {
      const text = String(entry.bytes);
      return text === before ? entry : { ...entry, bytes: Buffer.from(spoil(text, before)) };
    }),
  );
  onTestFinished(() => spy.mockRestore());
  expect(writeBackFault(bundle)?.message).toMatch(message);
});
