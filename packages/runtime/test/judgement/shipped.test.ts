import {
  describeContradictionScribeContract,
  describeEvalTargetContract,
  describeMergeScribeContract,
} from "@portproof/contracts/suites";
import { InMemorySource } from "@portproof/in-memory";
import { PromptCompositionTarget, runEval } from "@portproof/runtime";
import { expect, test } from "vitest";
import { agentsMdFormat } from "../../src/formats/agents-md.js";
import { contradictionScribe, mergeScribe } from "./examples/scribes.js";
import { sourceOf } from "./support.js";

const notesIn = (prompt: string): string[] => JSON.parse(prompt.slice(prompt.indexOf("[")));
const myModel = async (prompt: string) => {
  const contradicts = new Set(notesIn(prompt).map((note) => note.includes(" not "))).size > 1;
  return JSON.stringify({
    contradicts,
    reason: "scripted",
    summary: "Notes",
    body: notesIn(prompt).join(),
  });
};
const paid = { name: "a", summary: "Acme has paid" };
const unpaid = { name: "b", summary: "Acme has not paid" };
const moved = { name: "c", summary: "Acme has moved to Oslo" };

describeContradictionScribeContract("my scribe", {
  create: () => contradictionScribe(myModel),
  failing: () => contradictionScribe(() => Promise.reject(new Error("503"))),
  examples: [
    { group: [paid, unpaid], contradicts: true },
    { group: [paid, moved], contradicts: false },
  ],
});

describeMergeScribeContract("my merge scribe", {
  create: () => mergeScribe(myModel),
  examples: [{ group: [paid, moved], mustKeep: ["paid", "Oslo"] }],
});

function agents(body: string) {
  const { apiVersion, kind } = agentsMdFormat;
  return { apiVersion, kind, metadata: { name: "repo" }, spec: { body } };
}

describeEvalTargetContract("PromptCompositionTarget", {
  create: () => new PromptCompositionTarget(),
  capabilities: { deterministic: true },
  async source(scope) {
    const source = new InMemorySource();
    await source.save(scope, agents("Run the tests.\n"));
    return source;
  },
  examples: [
    {
      target: { type: "prompt", agents: "repo" },
      checks: [{ type: "equals", value: "Run the tests." }],
    },
    { target: { type: "prompt", instruction: "Hi" }, checks: [{ type: "equals", value: "Hi" }] },
  ],
  unservable: { type: "prompt", agents: "nobody" },
});

test("EVL-11: the default target composes what the tenant sees in the target's scope", async () => {
  const source = await sourceOf({
    "EvalSuite/all": { target: { scope: "other", instruction: "Hi", agents: "repo" } },
    "EvalCase/a": { input: "ignored", checks: [{ type: "equals", value: "Hi\n\nOurs" }] },
  });
  await source.save("other", agents("Shared"));
  await source.save("other", agents("Ours"), { tenant: "t" });
  expect((await runEval({ source, scope: "s", tenant: "t", suite: "all" })).ok).toBe(true);
  expect((await runEval({ source, scope: "s", suite: "all" })).failed).toBe(1);
});
