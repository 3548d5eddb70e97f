import { defineContract, rule, runContract, wireFixture } from "@portproof/kit";
import { expect, test } from "vitest";
import { faultyProgram } from "./processes.js";

const passing = async (t) => t.equal(await (await t.create()).add(1), 1, "It adds");
const sending = (value) => async (t) => {
  const counter = await t.create();
  // Absorbs the error, as a rule that allows a refusal may.
  await Promise.allSettled([counter.add(value)]);
  t.ok(true, "It may be served or refused");
};
const contractOf = (cases) =>
  defineContract({
    id: "counter",
    title: "Counters",
    rules: [rule({ id: "CNT-01", title: "it adds", mistake: "It does not.", cases })],
  });
const contract = contractOf({ fault: sending(2), next: passing });

test.for([
  ["exits", /The program exited with code 3/],
  ["aborts", /The program was ended by SIGKILL/],
  ["logs", /wrote a line that is not JSON \(logs belong on standard error\): 'connecting/],
  ["binary", /not UTF-8/],
  ["floods", /a message over the limit of 67108864 bytes/],
  ["no-result", /exactly one of method, result and error/],
  ["wrong-id", /answered no open request/],
  ["bad-bytes", /bad \$bytes \(must be base64/],
  ["no-such-method", /did not understand the request "call"/],
  ["hangs", /did not finish within 2000 ms: no answer from add\(\)/, 2000],
  ["no-line-end", /Its last 2 bytes of output have no line end/, 2000],
])("%s: fails one case with the end of standard error", async ([fault, said, timeoutMs]) => {
  const { command, expectGone } = faultyProgram(fault);
  const fixture = await wireFixture("counter", { command, timeoutMs: timeoutMs ?? 60_000 });
  const { results, problems } = await runContract(contract, fixture);
  expect(results.map(({ status }) => status)).toEqual(["failed", "passed"]);
  const { message } = results[0];
  expect(message).toMatch(said);
  expect(message).toContain("  postgres://ada:***@db last words");
  expect(JSON.stringify(results)).not.toMatch(/hunter2|first words/);
  expect(problems).toEqual([]);
  await expectGone();
});

test.for([
  ["dies-at-start", /exited with code 3.*last words/s],
  ["mute-at-start", /did not answer "initialize" within 4000 ms/, 4000],
  ["newer", /protocol: is 2, but this release speaks 1 only/],
  ["misspelt", /Unrecognized key: "capabilites"/],
])("%s: gives no fixture", async ([fault, said, startTimeoutMs]) => {
  const { command, expectGone } = faultyProgram(fault);
  await expect(wireFixture("counter", { command, startTimeoutMs })).rejects.toThrow(said);
  await expectGone();
});

test.for([
  [{ command: "./no-such-program" }, /exited with code 127.*no-such-program/s],
  [{ command: "true", cwd: "/no/such/folder" }, /could not start in \/no\/such\/folder/],
  [{ command: " " }, /command must name a program/],
  [{ command: [] }, /command must name a program/],
  [{ command: "true", dispose() {} }, /takes no "dispose"/],
])("refuses the options %j", async ([options, said]) => {
  await expect(wireFixture("counter", options)).rejects.toThrow(said);
});

test("what the wire or the program cannot carry is unsupported, and never passes", async () => {
  const cases = {
    aliasing: { tags: ["aliasing"], check: passing },
    race: { tags: ["race"], check: passing },
    date: sending(new Date(0)),
    surrogate: sending("\ud800"),
    huge: sending("x".repeat(64 * 1024 * 1024)),
    passing,
  };
  const { command, expectGone } = faultyProgram("none");
  const fixture = await wireFixture("counter", { command, timeoutMs: 60_000 });
  await expectGone();
  const { results } = await runContract(contractOf(cases), fixture);
  expect(results.map(({ status, message }) => [status, message])).toEqual([
    ["unsupported", "needs objects shared in one process, not a wire"],
    ["unsupported", "needs a program that declares `concurrent`"],
    ["unsupported", "needs a wire that carries an instance of a JavaScript class"],
    ["unsupported", "needs a wire that carries a lone surrogate"],
    ["unsupported", "needs a wire that carries a message over 67108864 bytes"],
    ["passed", undefined],
  ]);
  await expectGone();
});
