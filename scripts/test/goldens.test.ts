import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import {
  driftOf,
  expectedDir,
  freeze,
  GOLDENS_DIR,
  produce,
  render,
  setNames,
} from "../goldens/goldens.js";

describe("GLD-01 goldens", () => {
  it.each(setNames())("%s is as it was frozen", async (set) => {
    for (const { file, frozen, produced } of driftOf(expectedDir(set), await produce(set))) {
      const advice = `goldens/${set}/expected/${file}: if intended, run pnpm goldens:freeze ${set}`;
      expect.soft(produced ?? "(no such case)", advice).toBe(frozen ?? "(no expected file)");
    }
  });

  it("has a set for each folder", () => {
    const folders = readdirSync(GOLDENS_DIR).filter((name) => !name.includes("."));
    expect(folders.sort()).toEqual(setNames());
  });

  it("finds a changed file, a missing one and one without a case", () => {
    const dir = mkdtempSync(join(tmpdir(), "goldens-"));
    onTestFinished(() => rmSync(dir, { recursive: true }));
    freeze(dir, render("set", { "same.json": 1, "deep/changed.txt": "a", "old.txt": "b" }));
    const now = render("set", { "same.json": 1, "deep/changed.txt": "c", "new.json": [] });
    expect(driftOf(dir, now)).toEqual([
      { file: "deep/changed.txt", frozen: "a", produced: "c" },
      { file: "new.json", frozen: undefined, produced: "[]\n" },
      { file: "old.txt", frozen: "b", produced: undefined },
    ]);
    freeze(dir, now);
    expect(driftOf(dir, now)).toEqual([]);
  });

  it("refuses an empty set", () => {
    expect(() => render("set", {})).toThrow("has no case");
  });
});

describe("GLD-02 re-freezing", () => {
  const script = fileURLToPath(new URL("../goldens/freeze.ts", import.meta.url));

  it.each([
    ["true", "display", "not re-frozen in CI"],
    ["", "displya", 'No golden set is named "displya"'],
  ])("with CI=%j refuses the set %s", (CI, set, message) => {
    const options = { env: { ...process.env, CI }, encoding: "utf8" } as const;
    const run = spawnSync(process.execPath, ["--import", "tsx", script, set], options);
    expect(run).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });

  it("writes nothing outside the set's folder", () => {
    expect(() => render("set", { "../../other.json": 1 })).toThrow("leaves its folder");
  });
});
