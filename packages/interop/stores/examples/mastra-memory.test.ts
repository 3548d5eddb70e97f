// The verdict means something: a real Mastra memory goes wrong on these mutants, and not on a sound variant.
import { InMemoryStore } from "@mastra/core/storage";
import { Memory } from "@mastra/memory";
import { threadStoreContract } from "portproof/contracts";
import { describe, expect, test } from "vitest";
import { FREEDOMS, MISTAKES } from "../../../mutants/src/thread-store/mistakes.js";
import { expectNeverCalled } from "../../adapters/examples/never-called.js";

const owner = { threadId: "chat", resourceId: "ada" };

async function memoryWith(alter) {
  const storage = new InMemoryStore();
  const domain = await storage.getStore("memory");
  // The altered methods go on the object, and call those of its class.
  const original = (_, name) => Object.getPrototypeOf(domain)[name].bind(domain);
  Object.assign(domain, alter(new Proxy({}, { get: original })));
  const options = { lastMessages: 2, workingMemory: { enabled: true, scope: "resource" } };
  const memory = new Memory({ storage, options });
  await memory.createThread({ ...owner, title: "Trip", metadata: { plan: "free" } });
  return memory;
}

function say(memory, n, text) {
  const content = { format: 2, parts: [{ type: "text", text }] };
  const message = { ...owner, id: `m${n}`, role: "user", createdAt: new Date(1e12 + n * 1000) };
  return memory.saveMessages({ messages: [{ ...message, content }] });
}

const recalled = async (memory) =>
  (await memory.recall(owner)).messages.map(({ content }) => content.parts[0].text);

// Each use of the memory gives what its user would see, beside the right answer.
const USES = {
  async "pages-then-sorts"(memory) {
    for (const [n, text] of ["one", "two", "three"].entries()) await say(memory, n, text);
    return [await recalled(memory), ["two", "three"]];
  },
  async "ignores-a-repeat"(memory) {
    for (const text of ["Let me", "Let me check."]) await say(memory, 0, text);
    return [await recalled(memory), ["Let me check."]];
  },
  async "replaces-metadata"(memory) {
    await memory.updateThread({ id: "chat", title: "Trip", metadata: { seen: true } });
    return [(await memory.getThreadById(owner)).metadata, { plan: "free", seen: true }];
  },
  async "skips-empty-memory"(memory) {
    for (const workingMemory of ["Her PIN is 1234", ""]) {
      await memory.updateWorkingMemory({ ...owner, workingMemory });
    }
    return [(await memory.getWorkingMemory(owner)) || "", ""];
  },
};

describe.each(Object.entries(USES))("%s", (name, use) => {
  const [rule, , alter] = MISTAKES[name];

  test(`the memory goes wrong on this mutant of ${rule}`, async () => {
    const [seen, right] = await use(await memoryWith(alter));
    expect(seen).not.toEqual(right);
  });

  test.each(Object.entries(FREEDOMS))("and runs correctly on %s", async (_, freedom) => {
    const [seen, right] = await use(await memoryWith(freedom));
    expect(seen).toEqual(right);
  });
});

test("the page lists the methods that are never called", () =>
  expectNeverCalled("thread-stores", "InMemoryMemory", threadStoreContract, async (spy) =>
    spy(await new InMemoryStore().getStore("memory")),
  ));
