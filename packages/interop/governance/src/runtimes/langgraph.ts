import { Annotation, END, START, StateGraph } from "@langchain/langgraph";
import { type Run, type Runtime, STAGES, type Stage } from "../plane/stages.js";

const State = Annotation.Root({ run: Annotation<Run> });
type Node = (state: { run: Run }) => Promise<{ run: Run }>;

export const langgraph: Runtime = (perform) => {
  const nodes = STAGES.map((stage): [Stage, Node] => [
    stage,
    async ({ run }) => ({ run: await perform(stage, run) }),
  ]);
  const graph = new StateGraph(State)
    .addNode(nodes)
    .addEdge(START, "interpret")
    .addEdge("interpret", "discover")
    .addEdge("discover", "resolve")
    .addEdge("resolve", "admit")
    .addConditionalEdges("admit", ({ run }) => run.ruling?.decision ?? "INDETERMINATE", {
      GRANTED: "cache",
      REFUSED: "refused",
      INDETERMINATE: "indeterminate",
    })
    .addConditionalEdges("cache", ({ run }) => (run.cached ? "validate" : "plan"), [
      "validate",
      "plan",
    ])
    .addEdge("plan", "execute")
    .addEdge("execute", "validate")
    .addEdge("validate", "record")
    .addEdge("refused", "record")
    .addEdge("indeterminate", "record")
    .addEdge("record", END)
    .compile();
  return async (run) => (await graph.invoke({ run })).run;
};
