import { expect, test } from "vitest";
import { portproof, portproofJson } from "./support/command.js";

const FOLDER = "packages/cli/test/support";
const CONFIG = ["--config", `${FOLDER}/repository/portproof.config.ts`];
const COUNTER = `${FOLDER}/counter-contract.mjs`;

test("a config's subjects make one report, and --no-skips fails it on a skipped case", async () => {
  const { status, subjects } = await portproofJson("run", ...CONFIG, "--no-skips");
  expect(subjects.map(({ contract, ok }) => [contract, ok])).toEqual([
    ["embedding", true],
    ["embedding", true],
    ["counter", false],
  ]);
  expect(subjects[2].problems).toEqual([expect.stringContaining("LIN-01/one-handle: no server")]);
  expect(status).toBe(1);
});

test("with no contract and no config, it says what to write", async () => {
  const { status, stderr } = await portproof("run");
  expect([status, stderr]).toEqual([2, expect.stringContaining("portproof.config.ts")]);
});

test("causes come worst first, and one error is one cause", async () => {
  const { causes } = await portproofJson("run", COUNTER, "--subject", `${COUNTER}:twoFaults`);
  expect([causes[0], causes.at(-1)]).toMatchObject([
    { subject: "twoFaults", harm: "wrong", cases: ["CNT-01/new"] },
    {
      harm: "refused",
      summary: 'add threw Error: cannot parse "2"',
      cases: expect.arrayContaining(["CNT-01/sum", "LIN-01/one-handle"]),
    },
  ]);
});

test("side by side, a death still fails only its own case, and twins get names apart", async () => {
  const subject = ["--subject", `${COUNTER}:crashesBeside`];
  const { results } = await portproofJson(
    "run",
    COUNTER,
    ...subject,
    ...subject,
    "--concurrency",
    "4",
  );
  const verdicts = ["passed", "failed", "passed", "unsupported"];
  expect(results.map(({ status }) => status)).toEqual([...verdicts, ...verdicts]);
  expect([...new Set(results.map((result) => result.subject))]).toEqual(["exits (1)", "exits (2)"]);
});
