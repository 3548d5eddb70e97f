import { existsSync } from "node:fs";
import { defineContract, rule, runContract, wireFixture } from "@portproof/kit";
import { expect, test } from "vitest";
import { faultyProgram, hasPython, PATIENTLY } from "../../../kit/test/wire/processes.js";
import { portproof, ROOT, startCommand } from "../support/command.js";

const run = (...args) => portproof("run", ...args);
const lineOf = (command) => command.map((word) => `'${word}'`).join(" ");

test("the Python governance subject holds every assertion", async ({ skip }) => {
  if (!hasPython) skip("needs python3");
  const command = "python3 -B packages/cli/examples/governance_subject.py";
  const { stdout, status } = await run("governance", "--exec", command);
  expect(stdout).toContain("governance: Python governance subject");
  expect(stdout).toContain("15/15 assertions hold");
  expect(status).toBe(0);
});

test("a program that does not start exits 2, with the end of its standard error", async () => {
  const { stderr, status } = await run("message-log", "--exec", "echo no module >&2; exit 4");
  expect(stderr).toMatch(/exited with code 4\n.*standard error:\n {2}no module/);
  expect(status).toBe(2);
});

test("a hung program does not outlive a command and a worker that were killed", async () => {
  const { command, hangingFile, running, expectGone } = faultyProgram("hangs");
  const args = ["run", "message-log", "--timeout", "120000", "--exec", lineOf(command)];
  const child = startCommand(args, { detached: true });
  try {
    await expect.poll(() => existsSync(hangingFile), PATIENTLY).toBe(true);
    expect(running()).toHaveLength(2);
  } finally {
    process.kill(-child.pid, "SIGKILL");
  }
  await expectGone();
});

test("the Python helper carries values, errors, hooks and calls back", async ({ skip }) => {
  if (!hasPython) skip("needs python3");
  const cases = {
    async values(t) {
      const echo = await t.create();
      const value = [Uint8Array.of(0, 255), Number.NaN, -Infinity, { $bytes: "text" }, "\ud800😀"];
      t.equal(await echo.echo(value), value, "It comes back whole");
      t.equal([await echo.size(Uint8Array.of(0, 255)), echo.dims], [2, 3], "It arrives as bytes");
    },
    async clock(t) {
      const echo = await t.create();
      t.clock.set("2031-02-03T04:05:06Z");
      t.equal(await echo.time(), "2031-02-03T04:05:06.000Z", "It reads the suite's clock");
    },
    async embedder(t) {
      let release: () => void;
      const released = new Promise<void>((resolve) => {
        release = resolve;
      });
      const embed = async ([word]) => {
        if (word === "down") throw Object.assign(new Error(word), { code: "embedding_failed" });
        if (word === "slow") await released;
        return [[word.length]];
      };
      const echo = await t.create({ embedder: { modelId: "m", embed } });
      const slow = echo.embed(["slow"]);
      t.equal(await echo.embed(["a"]), { model: "m", vectors: [[1]] }, "A call overtakes another");
      release();
      t.equal((await slow).vectors, [[4]], "Each gets its own answer");
      await t.rejects(() => echo.embed(["down"]), "embedding_failed", "The code travels both ways");
    },
    async factory(t) {
      const relay = (await t.create()).relay({ hear: async (word) => `${word}!` });
      t.equal(await relay.tell("hey"), "HEY!", "It takes an object, and gives one at once");
    },
    async hook(t) {
      const echo = await t.create();
      await t.fixture.failNext(t.unwrap(echo));
      const error = await t.rejects(() => echo.echo(1), "closed", "The hook reaches its adapter");
      t.equal(error.field, "value", "The field travels");
    },
  };
  const contract = defineContract({
    id: "echo",
    title: "Echoes",
    members: { failNext: { about: "Breaks it." } },
    rules: [rule({ id: "ECHO-01", title: "it echoes", mistake: "It does not.", cases })],
  });
  const fixture = await wireFixture("echo", {
    command: ["python3", "-B", "packages/cli/test/wire/echo.py"],
    cwd: ROOT,
    env: { PYTHONPATH: "packages/cli/examples" },
    timeoutMs: 60_000,
  });
  const report = await runContract(contract, fixture);
  report.throwIfFailed();
  expect(report.counts.passed).toBe(5);
});
