import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { startCommand } from "./support/command.js";

const FOLDER = "packages/cli/test/support";

function start(subject) {
  const args = ["run", `${FOLDER}/counter-contract.mjs`, "--json", "--subject"];
  const child = startCommand([...args, `${FOLDER}/interruptible.mjs:${subject}`], {
    detached: true,
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (text) => (output[name] += text));
  const said = (text) => vi.waitUntil(() => output.stderr.includes(text), { timeout: 120_000 });
  return { child, output, said, closed: once(child, "close") };
}

test.each([
  ["SIGINT", "group", 130],
  ["SIGTERM", "command", 143],
])("%s to the %s cleans up and reports what ran", async (signal, target, status) => {
  const { child, output, said, closed } = start("tidy");
  await said("reading");
  process.kill(target === "group" ? -child.pid : child.pid, signal);
  expect(await closed).toEqual([status, null]);
  expect(output.stderr).toMatch(/disposed\ndeferred\nafterAll/);
  const { ok, results } = JSON.parse(output.stdout);
  expect(ok).toBe(false);
  expect(new Set(results.map(({ message }) => message))).toEqual(
    new Set(["the run was interrupted"]),
  );
});

test("a second Ctrl-C ends a clean-up that hangs", async () => {
  const { child, output, said, closed } = start("stuck");
  await said("reading");
  child.kill("SIGINT");
  await said("disposing");
  await sleep(150);
  child.kill("SIGINT");
  expect(await closed).toEqual([130, null]);
  expect(output.stderr).not.toContain("afterAll");
});
