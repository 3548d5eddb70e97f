import { describe, expect, test } from "vitest";
import { portproof, portproofJson } from "./support/command.js";

const FOLDER = "packages/cli/test/support";
const MODULE = `${FOLDER}/embedders.ts`;
const subject = (name) => ["run", "embedding", "--subject", `${MODULE}:${name}`];

test("list gives each contract's rules and cases", async () => {
  const { contracts } = await portproofJson("list");
  const { rules } = contracts.find(({ id }) => id === "record-search");
  expect(rules).toContainEqual({
    id: "SRCH-03",
    title: expect.any(String),
    cases: ["SRCH-03/at-most-k", "SRCH-03/k-zero", "SRCH-03/invalid-k"],
  });
  expect((await portproof("list", "embedding")).stdout).toContain(
    "EMB-09/one-text  needs failNext",
  );
});

test("with no subject it grades the reference, and --matrix runs the mutants", async () => {
  const { status, ok, results, mutants } = await portproofJson(
    "run",
    "all",
    "--rule",
    "EMB-10",
    "--matrix",
  );
  expect({ status, ok }).toEqual({ status: 0, ok: true });
  expect(results).toMatchObject([
    {
      contract: "embedding",
      subject: "HashEmbedder",
      rule: "EMB-10",
      case: "EMB-10/short-and-long",
      status: "passed",
    },
  ]);
  expect(mutants).toMatchObject([
    { contract: "embedding", target: "EMB-10", caught: true, caughtBy: ["EMB-10"] },
  ]);
});

test("contracts that are graded side by side are reported in the order of the list", async () => {
  // Embedding comes second, and ends long before the first.
  const rules = ["MOD-01/one-handle", "EMB-10"].flatMap((id) => ["--rule", id]);
  const { status, subjects } = await portproofJson("run", "all", ...rules);
  const graded = subjects.map(({ contract }) => contract);
  expect(status).toBe(0);
  expect(graded.length).toBeGreaterThan(10);
  expect(graded).toEqual(graded.toSorted());
});

test("a failure exits 1, and its rerun command runs that case alone", async () => {
  const { status, stdout } = await portproof(
    ...subject("pair"),
    "--subject",
    MODULE,
    "--rule",
    "EMB-02",
  );
  expect(status).toBe(1);
  expect(stdout.match(/^embedding: .*/gm)).toEqual([
    "embedding: pair[0]",
    "embedding: wrong",
    "embedding: embedders.ts",
  ]);
  expect(stdout).toContain("FAIL  2 of 3 subjects pass");
  const { results } = await portproofJson(.../npx portproof (.*)/.exec(stdout)[1].split(" "));
  expect(results.map((result) => [result.case, result.status])).toEqual([
    ["EMB-02/no-texts", "passed"],
    ["EMB-02/no-texts", "failed"],
  ]);
});

test("an unruly adapter fails one case, and leaves the rest and the JSON whole", async () => {
  const rules = ["--rule", "EMB-02/no-texts", "--rule", "EMB-08"];
  const { status, stderr, results } = await portproofJson(...subject("unruly"), ...rules);
  const [mischief, afterwards] = ["EMB-02", "EMB-08"].map((id) =>
    results.filter(({ rule }) => rule === id),
  );
  expect(
    Object.fromEntries(mischief.map((one) => [one.subject, one.failure?.kind ?? one.status])),
  ).toEqual({
    prints: "passed",
    hangs: "timeout",
    forgets: "unhandled",
    exits: "crash",
    dies: "crash",
    spins: "timeout",
    lingers: "passed",
  });
  expect(mischief[4].message).toMatch(/ended with SIGKILL.*embed\(\[\]\)/s);
  const ran = afterwards.filter((one) => one.status !== "unsupported");
  expect(ran.map((one) => one.status)).toEqual(new Array(7).fill("passed"));
  expect(stderr).toContain("chatter\nraw chatter");
  expect(status).toBe(1);
});

test("--isolate gives each case a process of its own", async () => {
  const args = [...subject("onePerProcess"), "--rule", "EMB-03"];
  expect((await portproof(...args)).status).toBe(1);
  expect((await portproof(...args, "--isolate")).status).toBe(0);
});

describe.concurrent("bad usage exits 2", () => {
  test.for([
    [["run", "embeding"], 'Did you mean "embedding"?'],
    [["run", "embedding", "--rule", "EMB-2"], 'Did you mean "EMB-02"?'],
    [["run", "embedding", "--seed", "x"], "It must be an integer"],
    [["run", "all", "--subject", MODULE], "A subject serves one contract"],
    [["run", "embedding", "--subject", "missing.ts:x"], "there is no file"],
    [
      ["run", "embedding", "--subject", `${FOLDER}/throws.mjs`],
      "cannot reach postgres://app:***@db.example",
    ],
    [subject("pear"), 'Did you mean "pair"?'],
    [subject("adapter"), "That is an adapter"],
    [subject("HashEmbedder"), "is a class"],
    [subject("nothing"), "gives no subject"],
    [subject("text"), "Export a fixture"],
    [subject("misspelt"), 'Did you mean "unitLength"?'],
  ])("%j", async ([args, message]) => {
    const { status, ok, error, stderr } = await portproofJson(...args);
    expect({ status, ok }).toEqual({ status: 2, ok: false });
    expect(error).toContain(message);
    expect(stderr).toContain(message);
  });
});
