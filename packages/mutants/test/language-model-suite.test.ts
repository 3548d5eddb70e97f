import { languageModelContract as contract } from "@portproof/contracts";
import { runContract } from "@portproof/kit";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  forever,
  jsonReply,
  startScriptedServer,
} from "../../contracts/src/scripted-server/index.js";
import { specimens } from "../src/language-model/index.js";
import { ChatModel } from "../src/language-model/model.js";

const create = (context) => new ChatModel(context);
const withStatus = (report, wanted) => report.results.filter(({ status }) => status === wanted);

async function firstFailure(mutantName: string, rule: string) {
  const { fixture } = specimens.mutants.find(({ name }) => name === mutantName);
  return withStatus(await runContract(contract, fixture, { rules: [rule] }), "failed")[0].failure;
}

/** The reads of a printed reply, as a user who pastes it gets them. */
const readsOf = ({ reproduction }) => new Function(`return (\n${reproduction})`)();

describe("a create that ignores both baseURL and fetch", () => {
  // A second server on loopback stands for the vendor's real one.
  async function vendor(script) {
    const server = await startScriptedServer(script);
    onTestFinished(server.close);
    return { server, connection: { baseURL: server.baseURL, apiKey: "dummy", fetch } };
  }
  const answer = { choices: [{ message: { content: "Hi" }, finish_reason: "stop" }] };

  test.each([
    ["answers", () => jsonReply(answer), {}],
    ["refuses the key", () => jsonReply({}, 401), {}],
    ["never answers", forever, { timeoutMs: 7500 }],
    ["answers, while cases run side by side", () => jsonReply(answer), { concurrency: 8 }],
  ])("makes one call to a service that %s", async (_, script, more) => {
    const { server, connection } = await vendor(script);
    const report = await runContract(contract, {
      create: () => new ChatModel(connection),
      ...more,
    });
    expect(server.requests).toHaveLength(1);
    expect(report.counts).toMatchObject({ passed: 0, failed: 1 });
    expect(report.counts.skipped).toBeGreaterThan(100);
    expect(withStatus(report, "failed")[0].message).toContain("doGenerate sends its request to");
  });

  test("is stopped too when only doStream ignores them", async () => {
    const { server, connection } = await vendor(() => jsonReply({}, 401));
    const elsewhere = new ChatModel(connection);
    const report = await runContract(contract, {
      create: (context) =>
        Object.assign(create(context), { doStream: (options) => elsewhere.doStream(options) }),
    });
    expect(server.requests).toHaveLength(1);
    expect(report.counts).toMatchObject({ passed: 0, failed: 1 });
  });
});

describe.each(["openai-chat", "none"])("with the dialect %s", (dialect) => {
  const model = (method) => ({ ...new ChatModel({}), doGenerate: method, doStream: method });

  test.each([
    ["is {}", {}],
    ["does nothing", model(async () => {})],
    ["answers {}", model(async () => ({}))],
    ["always throws", model(() => Promise.reject(new Error("hollow")))],
  ])("a model that %s passes no case", async (_, hollow) => {
    const report = await runContract(contract, { create: () => hollow, capabilities: { dialect } });
    expect(report.ok).toBe(false);
    expect(withStatus(report, "passed")).toEqual([]);
  });
});

test("a generated failure shrinks to the fewest events, and prints them", async () => {
  const failure = await firstFailure("adds-to-the-last-call", "LLM-12/generated");
  const pieces = readsOf(failure).filter((read) => read.includes('"arguments"'));
  // Two calls are opened, and then the first goes on.
  expect(pieces.map((read) => /"tool_calls":\[{"index":(\d)/.exec(read)[1])).toEqual([
    "0",
    "1",
    "0",
  ]);
  expect(failure.reproduction).not.toMatch(/content":"[^"]/);
});

test("the printed bytes of a split show the fault again", async () => {
  const failure = await firstFailure("forgets-half-a-line", "LLM-10/seeded-splits");
  const pieces = readsOf(failure);
  expect(pieces).toHaveLength(2);
  const server = await startScriptedServer(() => ({ pieces }));
  onTestFinished(server.close);
  const partsFrom = async (fixture) => {
    const { stream } = await fixture
      .create({ ...server, apiKey: "dummy" })
      .doStream({ prompt: [] });
    const parts = [];
    for await (const part of stream) parts.push(part);
    return parts;
  };
  const sound = await partsFrom({ create });
  const { fixture } = specimens.mutants.find(({ name }) => name === "forgets-half-a-line");
  expect(sound.at(-1).type).toBe("finish");
  expect(await partsFrom(fixture).catch(String)).not.toEqual(sound);
});

test("a model of specification v1 is refused by name", async () => {
  const report = await runContract(contract, {
    create: (context) => Object.assign(create(context), { specificationVersion: "v1" }),
  });
  expect(withStatus(report, "failed").map(({ failure }) => failure.actual)).toEqual(["'v1'"]);
});

test("an amend that throws is reported as the fixture's fault", async () => {
  const amend = (json) => json.no.such.field;
  const report = await runContract(contract, { create, amend }, { rules: ["LLM-09/plain"] });
  expect(report.results[0].message).toContain("The fixture's amend or wire threw TypeError");
});

test.each([
  [{ capabilities: { dialect: "custom" } }, "go together"],
  [{ wire: {} }, "go together"],
  [{ capabilities: { dialect: "custom" }, wire: { framing: "sse" } }, "wire.callIds"],
  [{ play: () => true }, 'is for the dialect "none"'],
  [{ capabilities: { dialect: "none" }, amend() {} }, "no replies"],
  [{ capabilities: { dialect: "anthropic-messages", gateway: true } }, "openai-chat"],
  [{ amend: {} }, "amend is wrong"],
])("refuses the fixture %j", async (members, words) => {
  await expect(runContract(contract, { create, ...members })).rejects.toThrow(words);
});
