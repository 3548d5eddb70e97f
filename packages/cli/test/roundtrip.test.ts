import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

function roundtrip(...args: string[]) {
  const command = ["--import", "tsx", "packages/cli/src/cli.ts", "roundtrip", ...args];
  const cwd = fileURLToPath(new URL("../../..", import.meta.url));
  return spawnSync(process.execPath, command, { cwd, encoding: "utf8" });
}

test("diagnostics are reported, and fail the run only with --strict", () => {
  const { status, stdout } = roundtrip("fixtures/bundles", "--json");
  const { ok, bundles } = JSON.parse(stdout);
  expect([status, ok, bundles.length]).toEqual([0, true, 5]);
  expect(bundles[1]).toMatchObject({
    path: "skills/broken-yaml",
    kind: "Skill",
    identical: true,
    diagnostics: [{ code: "invalid_yaml", file: "SKILL.md", field: "description" }],
  });
  const strict = roundtrip("fixtures/bundles", "--strict");
  expect(strict.status).toBe(1);
  expect(strict.stdout).toContain("fixtures/bundles/skills/broken-yaml/SKILL.md:3: invalid_yaml");
});

test("no folder is bad usage; no bundle, or one that cannot come back, is a failure", () => {
  const root = mkdtempSync(join(tmpdir(), "portproof-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  expect([roundtrip(join(root, "missing")).status, roundtrip(root).status]).toEqual([2, 1]);
  mkdirSync(join(root, "a"));
  writeFileSync(join(root, "a/SKILL.md"), "");
  symlinkSync("SKILL.md", join(root, "a/README.md"));
  symlinkSync("a", join(root, "b"));
  const { status, stdout } = roundtrip(root, "--json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    ok: false,
    bundles: [{ path: "a", identical: false }],
    links: [{ path: "b" }],
  });
});
