import { setTimeout as sleep } from "node:timers/promises";
import { Command, DeltaChannel, interrupt, Send } from "@langchain/langgraph";
import type { AnyShape } from "@portproof/kit";
import {
  builder,
  chain,
  fromStart,
  type Graph,
  logging,
  type Scenario,
  THREAD,
  valuesOf,
} from "./parts.js";

/** A node that fails at first, after its siblings have finished. */
function failingOnce(): () => Promise<object> {
  let calls = 0;
  return async () => {
    if (calls++ > 0) return {};
    await sleep(30);
    throw new Error("The model is overloaded");
  };
}

async function resumedAfterFailure(graph: Graph): Promise<unknown> {
  await graph.invoke({}, THREAD).catch(() => {});
  return (await graph.invoke(null, THREAD)).log;
}

async function questionsOf(graph: Graph): Promise<unknown[]> {
  const { tasks } = await graph.getState(THREAD);
  return tasks.flatMap(({ interrupts }: AnyShape) =>
    interrupts.map(({ value }: AnyShape) => value),
  );
}

const TWELVE = Array.from({ length: 12 }, (_, n) => n);

export const writeScenarios: Scenario[] = [
  {
    symptom: "After a failure, the node behind a finished sibling never runs",
    rules: ["SAV-05"],
    run(open) {
      const nodes = { ...logging("a", "b"), flaky: failingOnce() };
      const graph = builder(nodes, [...fromStart("a", "flaky"), ["a", "b"]]);
      return resumedAfterFailure(graph.compile({ checkpointer: open() }));
    },
    due: ["a", "b"],
  },
  {
    symptom: "After a failure, a node's `Send`s are lost or run in another order",
    rules: ["SAV-05", "SAV-14"],
    run(open) {
      const nodes = {
        plan: () => ({}),
        work: (n: number) => ({ log: [n - 1] }),
        flaky: failingOnce(),
      };
      const graph = builder(nodes, fromStart("plan", "flaky"));
      graph.addConditionalEdges("plan", () => TWELVE.map((n) => new Send("work", n + 1)), ["work"]);
      return resumedAfterFailure(graph.compile({ checkpointer: open() }));
    },
    due: TWELVE,
  },
  {
    symptom: "When `put` is slow, the run throws or its question is lost",
    rules: ["SAV-09"],
    async run(open) {
      const graph = chain({ ask: () => ({ topic: interrupt("Sure?") }) }, open(30));
      await graph.invoke({}, THREAD);
      return questionsOf(graph);
    },
    due: ["Sure?"],
  },
  {
    symptom: "A node that asks twice shows the wrong question, or forgets an answer",
    rules: ["SAV-05", "SAV-13"],
    async run(open) {
      const graph = chain(
        { ask: () => ({ log: [interrupt("Who?"), interrupt("When?")] }) },
        open(),
      );
      await graph.invoke({}, THREAD);
      await graph.invoke(new Command({ resume: "Ada" }), THREAD);
      const asked = await questionsOf(graph);
      return [asked, (await graph.invoke(new Command({ resume: "May" }), THREAD)).log];
    },
    due: [["When?"], ["Ada", "May"]],
  },
  {
    symptom: "A delta channel reloads in another order than the run gave",
    rules: ["SAV-14"],
    history: true,
    async run(open) {
      const names = [..."abcdefgh"];
      const log = new DeltaChannel<string[], string[]>((held, writes) => held.concat(...writes));
      const nodes = names.map((name, at) => [name, () => sleep(40 - 5 * at, { log: [name] })]);
      const graph = builder(Object.fromEntries(nodes), fromStart(...names), { log }).compile({
        checkpointer: open(),
      });
      const ran = await graph.invoke({}, THREAD);
      return [ran.log.join(""), (await valuesOf(graph)).log.join("")];
    },
    due: ["abcdefgh", "abcdefgh"],
  },
];
