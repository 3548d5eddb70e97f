import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { portproof, portproofJson, ROOT } from "./support/command.js";

const subject = (name) => ["--subject", `packages/cli/test/support/to-probe.ts:${name}`];
const casesOf = (faults) => faults.flatMap(({ cases }) => cases).sort();

/** Saves the fixture where the command ran, as a user would, and grades it. */
function grade({ contract, fixture }) {
  const file = `probed-${crypto.randomUUID()}.ts`;
  writeFileSync(join(ROOT, file), fixture);
  onTestFinished(() => rmSync(join(ROOT, file)));
  return portproofJson("run", contract, "--subject", file);
}

test("what a store refuses is left off, and what it gets wrong stays on and fails", async () => {
  const probed = await portproofJson("probe", ...subject("peculiar"));
  expect(probed).toMatchObject({
    status: 0,
    contract: "vector-store",
    capabilities: { ids: "uuid", score: "distance", metadata: false, delete: true, strict: false },
    notOffered: { "filters: gt": expect.stringContaining("Ranges are not supported") },
  });
  expect(probed.bridge).toBeUndefined();
  expect(probed.capabilities.filters).toEqual(expect.arrayContaining(["in", "ne"]));
  expect(probed.capabilities.filters).not.toContain("gt");
  expect(casesOf(probed.faults)).toEqual(
    expect.arrayContaining(["VEC-05/in", "VEC-10/named-rows"]),
  );
  expect(casesOf((await grade(probed)).causes)).toEqual(casesOf(probed.faults));
});

test.each([
  ["langChain", "fromLangChainVectorStore", 'deleteBy: "keys"'],
  ["mastra", "fromNewMastraIndex", "disposeLast"],
  ["session", "fromAgentsSession", "perConversation(subject)"],
])("a correct %s object gets its bridge, and a fixture that passes", async (name, bridge, text) => {
  const probed = await portproofJson("probe", ...subject(name));
  expect(probed).toMatchObject({ bridge, faults: [], fixture: expect.stringContaining(text) });
  expect(await grade(probed)).toMatchObject({ status: 0, ok: true });
});

test("a fault in a capability is never reported as its absence", async () => {
  const probe = (name) => portproofJson("probe", "message-log", ...subject(name));
  const faulty = await probe("lastZeroIsAll");
  expect([faulty.capabilities.last, faulty.faults.length]).toEqual([true, 1]);
  expect((await probe("lastIsOldest")).notOffered).not.toHaveProperty("last");
  expect(await probe("lastRefused")).toMatchObject({
    capabilities: { last: false },
    notOffered: { last: expect.stringContaining("last is not supported") },
    faults: [],
  });
});

test("the text sets faults apart from what is not offered, and ends with the fixture", async () => {
  const { stdout } = await portproof("probe", "embedding", ...subject("embeddings"));
  expect(stdout).toMatch(
    /fits embedding, through fromLangChainEmbeddings.*Offered, and wrong:.*\{ dims: 3,/s,
  );
});

test.each([
  [subject("stranger"), "fits no contract and no bridge. It has fly."],
  [["spend-store", ...subject("stranger")], "fits neither spend-store nor a bridge to it"],
  [["source", ...subject("unreachable")], "ECONNREFUSED"],
  [["all", ...subject("peculiar")], "Name one contract"],
])("probe %j is bad usage", async (args, message) => {
  expect(await portproof("probe", ...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
