// Faults that several savers share, shown with LangGraph's own helpers and nothing of portproof.
import { setTimeout as sleep } from "node:timers/promises";
import { Annotation, DeltaChannel, START, StateGraph } from "@langchain/langgraph";
import {
  type BaseCheckpointSaver,
  type CheckpointListOptions,
  type CheckpointTuple,
  emptyCheckpoint,
} from "@langchain/langgraph-checkpoint";
import { type Finding, finding } from "../../../shared/src/finding.js";

export type Saver = Pick<
  BaseCheckpointSaver,
  "put" | "putWrites" | "getTuple" | "list" | "deleteThread"
>;
export type Config = CheckpointTuple["config"];
/** Runs `work` on a fresh saver. */
export type Using = (work: (saver: Saver) => Promise<boolean>) => Promise<boolean>;

export const thread = (thread_id = "a", checkpoint_ns = ""): Config => ({
  configurable: { thread_id, checkpoint_ns },
});

export const METADATA = { source: "loop", step: 0, parents: {} } as const;

export function save(saver: Saver, config = thread(), metadata: object = {}): Promise<Config> {
  return saver.put(config, emptyCheckpoint(), { ...METADATA, ...metadata }, {});
}

export async function count(
  saver: Saver,
  options: CheckpointListOptions,
  config = thread(),
): Promise<number> {
  let listed = 0;
  for await (const _ of saver.list(config, options)) listed++;
  return listed;
}

/** The values that come back after each call's writes, all by one task. */
export async function written(saver: Saver, ...calls: [string, unknown][][]): Promise<unknown[]> {
  const config = await save(saver);
  for (const writes of calls) await saver.putWrites(config, writes, "task");
  return (await saver.getTuple(config))?.pendingWrites?.map(([, , value]) => value) ?? [];
}

export const BYTES: [string, unknown][] = [["file", new Uint8Array([255])]];

async function reloadsOutOfOrder(saver: Saver): Promise<boolean> {
  const log = new DeltaChannel<string[], string[]>((held, writes) => held.concat(...writes));
  const builder = new StateGraph(Annotation.Root({ log }));
  for (const [at, name] of [..."abcdefgh"].entries()) {
    builder.addNode(name, () => sleep(40 - 5 * at, { log: [name] })).addEdge(START, name);
  }
  const graph = builder.compile({ checkpointer: saver as BaseCheckpointSaver });
  const config = { configurable: { thread_id: "a" } };
  const ran = await graph.invoke({}, config);
  const { values } = await graph.getState(config);
  return values.log.length === 8 && `${values.log}` !== `${ran.log}`;
}

export const ignoresThePath = (using: Using): Finding =>
  finding(
    ["SAV-14/task-path", "SAV-14/code-points"],
    "It ignores the task path, so what parallel nodes write to a delta channel reloads in another order.",
    () => using(reloadsOutOfOrder),
  );

export const zeroIsNoLimit = (using: Using): Finding =>
  finding(["SAV-17/limit-zero"], "A limit of 0 lists everything.", () =>
    using(async (saver) => (await save(saver)) && (await count(saver, { limit: 0 })) === 1),
  );

export const bytesThrow = (using: Using): Finding =>
  finding(
    ["SAV-15/bytes-in-writes"],
    "After a write of bytes, reading the checkpoint throws.",
    () =>
      using((saver) =>
        written(saver, BYTES).then(
          () => false,
          (error) => error instanceof SyntaxError,
        ),
      ),
  );

export const deleteNeedsTables = (using: Using): Finding =>
  finding(
    ["SAV-06/first-call", "PRB-09/delete-thread-then-write"],
    "`deleteThread` throws as a first call, since it does not make the tables.",
    () =>
      using((saver) =>
        saver.deleteThread("a").then(
          () => false,
          (error) => /no such table/.test(`${error}`),
        ),
      ),
  );

export const loneSurrogates = (using: Using, cases: string[]): Finding =>
  finding(cases, "A lone surrogate in a thread's id or a namespace is taken for U+FFFD.", () =>
    using(
      async (saver) =>
        (await save(saver, thread("\ufffd"))) && Boolean(await saver.getTuple(thread("\ud83d"))),
    ),
  );
