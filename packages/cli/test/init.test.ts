import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { catalog } from "@portproof/contracts/catalog";
import { runContract } from "@portproof/kit";
import { afterAll, expect, test } from "vitest";
import { skeletonOf } from "../src/init/skeleton.js";
import { portproof } from "./support/command.js";

// Inside the repository, where "portproof" resolves to the source.
const ROOT = resolve(import.meta.dirname, "../../..");
const folder = mkdtempSync(join(import.meta.dirname, "..", "init-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const skeletons = join(folder, "skeletons");
mkdirSync(skeletons);
const contracts = await Promise.all(Object.values(catalog).map((load) => load()));
for (const { name, text } of (await Promise.all(contracts.map(skeletonOf))).flat())
  writeFileSync(join(skeletons, name), text);

function tsc(...args) {
  const program = join(ROOT, "scripts/check/node_modules/.bin/tsc");
  return new Promise((done) =>
    execFile(program, args, (error, stdout) => done(stdout || (error?.message ?? ""))),
  );
}

test("every contract's skeleton type-checks", async () => {
  const compilerOptions = { noEmit: true };
  const config = { extends: join(ROOT, "tsconfig.base.json"), compilerOptions, include: ["*.ts"] };
  writeFileSync(join(skeletons, "tsconfig.json"), JSON.stringify(config));
  expect(await tsc("-p", skeletons)).toBe("");
});

test.each(contracts.map((contract) => [contract.id, contract]))(
  "the first failure of the %s skeleton names a method to implement",
  async (id, contract) => {
    const { fixture } = await import(join(skeletons, `${id}.fixture.ts`));
    let failed = [];
    for (const rule of contract.rules) {
      const { results } = await runContract(contract, fixture, {
        rules: [rule.id],
        timeoutMs: 120_000,
      });
      failed = results.filter(({ status }) => status === "failed");
      if (failed.length > 0) break;
    }
    expect(failed[0]?.message).toMatch(new RegExp(`Implement \\w+ in ${id}\\.ts`));
  },
);

test("init prints a command that grades what it wrote", async () => {
  const { status, stdout } = await portproof("init", "message-log", "--dir", join(folder, "new"));
  expect(status).toBe(0);
  const run = await portproof(.../npx portproof (.*)/.exec(stdout)[1].split(" "));
  expect(run.status).toBe(1);
  expect(run.stdout).toMatch(/Implement \w+ in message-log\.ts/);
});

test("init writes nothing when one of its files exists", async () => {
  const taken = join(folder, "taken");
  mkdirSync(taken);
  writeFileSync(join(taken, "source.test.ts"), "mine");
  const { status, stderr } = await portproof("init", "source", "--dir", taken);
  expect(status).toBe(2);
  expect(stderr).toContain("source.test.ts");
  expect(readdirSync(taken)).toEqual(["source.test.ts"]);
  expect(readFileSync(join(taken, "source.test.ts"), "utf8")).toBe("mine");
});

test("init suggests the nearest contract", async () => {
  const { status, stderr } = await portproof("init", "embeding");
  expect([status, stderr]).toEqual([2, expect.stringContaining("embedding")]);
});
