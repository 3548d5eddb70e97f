import { AIMessage } from "@langchain/core/messages";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { InMemoryCheckpointSaver, InMemoryGraphStore } from "portproof/in-memory";
import { expect, test } from "vitest";

test("a graph keeps its messages and memories in the two references", async () => {
  const store = new InMemoryGraphStore();
  const graph = new StateGraph(MessagesAnnotation)
    .addNode("reply", async ({ messages }, { store }) => {
      await store?.put(["turns"], `${messages.length}`, { text: messages.at(-1)?.text });
      return { messages: [new AIMessage("Noted")] };
    })
    .addEdge(START, "reply")
    .compile({ checkpointer: new InMemoryCheckpointSaver() as never, store: store as never });
  const thread = { configurable: { thread_id: "a" } };
  await graph.invoke({ messages: ["Tea"] }, thread);
  const { messages } = await graph.invoke({ messages: ["Rain"] }, thread);

  expect(messages.map(({ type }) => type)).toEqual(["human", "ai", "human", "ai"]);
  expect((await store.search(["turns"])).map(({ value }) => value.text)).toEqual(["Tea", "Rain"]);
});
