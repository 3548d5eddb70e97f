import { whyNoRealServer } from "@portproof/postgres/testing";
import { expect, test } from "vitest";
import durable from "../../../scripts/subjects/durable.js";
import { portproof } from "./support/command.js";

const FILES = "packages/cli/test/support/json-files.ts";
const crash = (contract, subject, kills) =>
  portproof("crash", contract, "--subject", subject, "--kills", `${kills}`);
const verdicts = (stdout) => stdout.match(/^((PASS|FAIL)(?=.* held)|↓ skipped)/gm);

test("CRA-01 passes a store that renames, and catches a lost write and a torn one", async () => {
  const { status, stdout } = await crash("vector-store", `${FILES}:vectorStores`, 4);
  expect(verdicts(stdout)).toEqual(["PASS", "FAIL", "FAIL"]);
  expect(stdout).toMatch(/writes-behind.*gives what is stored.*writes-in-place.*The data opens/s);
  expect(status).toBe(1);
});

test("CRA-01 does the same for a contract of the user's own, from its model", async () => {
  const contract = "packages/kit/test/support/tally-model.ts:tallyContract";
  const { status, stdout } = await crash(contract, `${FILES}:tallies`, 4);
  expect(verdicts(stdout), stdout).toEqual(["PASS", "FAIL", "FAIL"]);
  expect(stdout).toMatch(/clears-then-writes.*none is there in part.*cut off by the kill/s);
  expect(status).toBe(1);
});

test.for([
  "source",
  "record-search",
  "vector-store",
  "routine-store",
  "execution-store",
  "execution-result-store",
])("the %s reference adapters survive a kill", async (contract, { skip }) => {
  const subjects = durable[contract];
  const noServer = whyNoRealServer();
  if (noServer && subjects.length === 1) skip(noServer);
  const { stdout } = await crash(contract, `scripts/subjects/durable.ts:${contract}`, 1);
  // Without a server nothing passes on Postgres, and the command says so.
  const due = subjects.flatMap(({ name }) =>
    noServer && name.startsWith("Postgres") ? ["↓ skipped", "FAIL"] : ["PASS"],
  );
  expect(verdicts(stdout), stdout).toEqual(due);
});

test("a contract that it does not serve is bad usage", async () => {
  expect(await crash("embedding", `${FILES}:tallies`, 1)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("LIN-01"),
  });
});
