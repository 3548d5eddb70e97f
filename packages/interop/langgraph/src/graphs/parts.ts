import { Annotation, type BaseCheckpointSaver, START, StateGraph } from "@langchain/langgraph";
import type { AnyShape } from "@portproof/kit";
import type { Open } from "../specimens.js";

/** A real graph on a saver, and what its user must see. */
export interface Scenario {
  /** What goes wrong, for the page. */
  symptom: string;
  rules: string[];
  /** It reads older checkpoints, which a shallow saver does not keep. */
  history?: true;
  run(open: Open): Promise<unknown>;
  due: unknown;
}

export const THREAD_ID = "00000000-0000-4000-8000-000000000001";
export const THREAD = { configurable: { thread_id: THREAD_ID } };

export const STATE = {
  log: Annotation<unknown[]>({ reducer: (a, b) => [...a, ...b], default: () => [] }),
  topic: Annotation<unknown>(),
};

/** The graphs are built from names at run time, which LangGraph's types cannot follow. */
export type Graph = AnyShape;
export type Nodes = Record<string, Graph | ((state: AnyShape) => unknown)>;

export const logging = (...names: string[]): Nodes =>
  Object.fromEntries(names.map((name) => [name, () => ({ log: [name] })]));

export function builder(nodes: Nodes, edges: [string, string][], state: object = STATE): Graph {
  const graph: Graph = new StateGraph(Annotation.Root(state as typeof STATE));
  for (const [name, node] of Object.entries(nodes)) graph.addNode(name, node);
  for (const edge of edges) graph.addEdge(...edge);
  return graph;
}

/** The nodes run one after another. */
export function chain(
  nodes: Nodes,
  checkpointer?: BaseCheckpointSaver | true,
  options: object = {},
): Graph {
  const names = Object.keys(nodes);
  const edges = names.map((name, at): [string, string] => [names[at - 1] ?? START, name]);
  return builder(nodes, edges).compile({ checkpointer, ...options });
}

export const fromStart = (...names: string[]): [string, string][] =>
  names.map((name) => [START, name]);

export async function historyOf(graph: Graph, options?: object): Promise<AnyShape[]> {
  const snapshots: AnyShape[] = [];
  for await (const snapshot of graph.getStateHistory(THREAD, options)) snapshots.push(snapshot);
  return snapshots;
}

export const stepsOf = async (graph: Graph, options?: object): Promise<number[]> =>
  (await historyOf(graph, options)).map(({ metadata }) => metadata.step);

export const valuesOf = async (graph: Graph, config: object = THREAD): Promise<AnyShape> =>
  (await graph.getState(config)).values;

/** A subgraph with a memory of its own, which answers with how often it has run in this thread. */
export function counting(checkpointer: BaseCheckpointSaver): Graph {
  const inner = chain(logging("inner"), true);
  const count = async (): Promise<object> => ({ topic: (await inner.invoke({})).log.length });
  return chain({ count }, checkpointer);
}
