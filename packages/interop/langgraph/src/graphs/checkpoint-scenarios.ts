import { HumanMessage } from "@langchain/core/messages";
import { uuid6 } from "@langchain/langgraph-checkpoint";
import type { Open } from "../specimens.js";
import {
  chain,
  counting,
  type Graph,
  historyOf,
  logging,
  type Scenario,
  stepsOf,
  THREAD,
  THREAD_ID,
  valuesOf,
} from "./parts.js";

async function afterOneRun(open: Open): Promise<Graph> {
  const graph = chain(logging("a", "b"), open());
  await graph.invoke({ topic: "seals" }, THREAD);
  return graph;
}

export const checkpointScenarios: Scenario[] = [
  {
    symptom: "A run whose config holds a client throws",
    rules: ["SAV-01"],
    async run(open) {
      const client: Record<string, unknown> = {};
      client.pool = { client };
      const config = { configurable: { ...THREAD.configurable, client } };
      return (await chain(logging("a"), open()).invoke({}, config)).log;
    },
    due: ["a"],
  },
  {
    symptom: "Stepping back to the parent stays in place",
    rules: ["SAV-01"],
    history: true,
    async run(open) {
      const graph = await afterOneRun(open);
      return (await valuesOf(graph, (await graph.getState(THREAD)).parentConfig)).log;
    },
    due: ["a"],
  },
  {
    symptom: "After `updateState`, a paused graph goes on at the wrong node",
    rules: ["SAV-01"],
    async run(open) {
      const graph = chain(logging("a", "b", "c"), open(), { interruptBefore: ["c"] });
      await graph.invoke({}, THREAD);
      await graph.updateState(THREAD, { topic: "otters" });
      return (await graph.invoke(null, THREAD)).log;
    },
    due: ["a", "b", "c"],
  },
  {
    symptom: "The history is in another order",
    rules: ["SAV-02"],
    history: true,
    run: async (open) => stepsOf(await afterOneRun(open)),
    due: [2, 1, 0, -1],
  },
  {
    symptom: "An unknown checkpoint shows the present state",
    rules: ["SAV-02"],
    async run(open) {
      const configurable = { ...THREAD.configurable, checkpoint_id: uuid6(0) };
      return valuesOf(await afterOneRun(open), { configurable });
    },
    due: {},
  },
  {
    symptom: "The second page of the history repeats a step",
    rules: ["SAV-03"],
    history: true,
    async run(open) {
      const graph = await afterOneRun(open);
      const [, last] = await historyOf(graph, { limit: 2 });
      return stepsOf(graph, { limit: 2, before: last.config });
    },
    due: [0, -1],
  },
  {
    symptom: "A filtered history has the wrong steps",
    rules: ["SAV-03"],
    history: true,
    async run(open) {
      const graph = await afterOneRun(open);
      const inputs = await stepsOf(graph, { filter: { source: "input" }, limit: 1 });
      return [inputs, await stepsOf(graph, { filter: { user: "nobody" } })];
    },
    due: [[-1], []],
  },
  {
    symptom: "A replayed subgraph starts from its future",
    rules: ["SAV-03"],
    history: true,
    async run(open) {
      const graph = counting(open());
      for (const _ of [1, 2, 3]) await graph.invoke({}, THREAD);
      const waiting = (await historyOf(graph)).filter(({ next }) => next[0] === "count");
      return (await graph.invoke(null, waiting[1].config)).topic;
    },
    due: 2,
  },
  {
    symptom: "A graph's history holds its subgraph's steps",
    rules: ["SAV-04"],
    history: true,
    async run(open) {
      const graph = chain({ inner: chain(logging("a", "b")) }, open());
      await graph.invoke({}, THREAD);
      return stepsOf(graph);
    },
    due: [1, 0, -1],
  },
  {
    symptom: "A deleted thread's state comes back",
    rules: ["SAV-06"],
    async run(open) {
      const saver = open();
      const graph = counting(saver);
      await graph.invoke({ log: ["secret"] }, THREAD);
      await saver.deleteThread(THREAD_ID);
      await graph.invoke({ log: ["new"] }, THREAD);
      return valuesOf(graph);
    },
    due: { log: ["new"], topic: 1 },
  },
  {
    symptom: "After a restart, no node runs",
    rules: ["SAV-08"],
    async run(open) {
      await (await afterOneRun(open)).invoke({}, THREAD);
      return (await chain(logging("a", "b"), open()).invoke({}, THREAD)).log.join("");
    },
    due: "ababab",
  },
  {
    symptom: "A finished run has lost a value, or has a node still to run",
    rules: ["SAV-10"],
    async run(open) {
      const { values, next } = await (await afterOneRun(open)).getState(THREAD);
      return [values, next];
    },
    due: [{ log: ["a", "b"], topic: "seals" }, []],
  },
  {
    symptom: "A fork has the other branch's values",
    rules: ["SAV-11"],
    history: true,
    async run(open) {
      const graph = await afterOneRun(open);
      const { parentConfig } = await graph.getState(THREAD);
      return (await valuesOf(graph, await graph.updateState(parentConfig, { log: ["x"] }))).log;
    },
    due: ["a", "x"],
  },
  {
    symptom: "The graph stops running nodes in its third turn",
    rules: ["SAV-12"],
    async run(open) {
      const graph = await afterOneRun(open);
      for (const _ of [2, 3, 4]) await graph.invoke({}, THREAD);
      return (await valuesOf(graph)).log.join("");
    },
    due: "abababab",
  },
  {
    symptom: "A message comes back as a plain object",
    rules: ["SAV-15"],
    async run(open) {
      const graph = chain(logging("a"), open());
      await graph.invoke({ topic: new HumanMessage("Hello") }, THREAD);
      const { topic } = await valuesOf(graph);
      return [topic instanceof HumanMessage, topic.text];
    },
    due: [true, "Hello"],
  },
  {
    symptom: "Reading the history throws once a node has written bytes",
    rules: ["SAV-15"],
    history: true,
    async run(open) {
      const graph = chain({ a: () => ({ topic: new Uint8Array([255]) }) }, open());
      await graph.invoke({}, THREAD);
      return stepsOf(graph);
    },
    due: [1, 0, -1],
  },
];
