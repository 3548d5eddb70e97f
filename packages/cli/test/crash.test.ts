import { whyNoRealServer } from "@portproof/postgres/testing";
import { expect, test } from "vitest";
import { portproof } from "./support/command.js";

const crash = (contract, name, kills) =>
  portproof(
    "crash",
    contract,
    "--subject",
    `packages/cli/test/support/durable.ts:${name}`,
    "--kills",
    `${kills}`,
  );
const verdicts = (stdout) => stdout.match(/^(PASS|FAIL|↓ skipped)/gm);

test("CRA-01 passes a store that renames, and catches a lost write and a torn one", async () => {
  const { status, stdout } = await crash("vector-store", "jsonFiles", 4);
  expect(verdicts(stdout)).toEqual(["PASS", "FAIL", "FAIL"]);
  expect(stdout).toMatch(
    /writes-behind.*holds its last acknowledged write.*writes-in-place.*The data opens/s,
  );
  expect(status).toBe(1);
});

test.for([
  ["source", "sources", 2],
  ["record-search", "providers", 1],
  ["vector-store", "vectorStores", 1],
])("the %s reference adapters survive kills", async ([contract, name, onDisk]) => {
  const { stdout } = await crash(contract, name, 1);
  // Without a server nothing passes on Postgres, and the command says so.
  const postgres = whyNoRealServer() ? ["↓ skipped", "FAIL"] : ["PASS"];
  expect(verdicts(stdout), stdout).toEqual([...new Array(onDisk).fill("PASS"), ...postgres]);
});

test("a contract that it does not serve is bad usage", async () => {
  expect(await crash("embedding", "sources", 1)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("source"),
  });
});
