import type { CheckpointListOptions, CheckpointTuple } from "@langchain/langgraph-checkpoint";
import type { Saver } from "./shape.js";

export interface Place {
  thread?: string;
  namespace?: string;
}

export interface Draft extends Place {
  parent?: number | undefined;
  value?: unknown;
  source?: "input" | "loop";
}

type Config = { configurable: Record<string, string> };

/** Shaped like LangGraph's own ids, which sort by time. */
export function idOf(step: number): string {
  return `1f000000-0000-6000-8000-${String(step).padStart(12, "0")}`;
}

/** Without a step, it stands for the latest checkpoint. */
export function at(step?: number, { thread = "t", namespace = "" }: Place = {}): Config {
  const id = step !== undefined && { checkpoint_id: idOf(step) };
  return { configurable: { thread_id: thread, checkpoint_ns: namespace, ...id } };
}

/** Each step gives its one channel a new version, as a saver that stores only changes needs. */
export function putArguments(step: number, draft: Draft = {}): Parameters<Saver["put"]> {
  const { parent, value = step, source = "loop" } = draft;
  const checkpoint = {
    v: 4,
    id: idOf(step),
    ts: "2030-01-01T00:00:00.000Z",
    channel_values: { value },
    channel_versions: { value: step },
    versions_seen: {},
  };
  return [at(parent, draft), checkpoint, { source, step, parents: {} }, { value: step }];
}

export function put(saver: Saver, step: number, draft?: Draft): Promise<unknown> {
  return saver.put(...putArguments(step, draft));
}

export async function latestValue(saver: Saver, place?: Place): Promise<unknown> {
  return (await saver.getTuple(at(undefined, place)))?.checkpoint.channel_values.value;
}

export async function listValues(
  saver: Saver,
  options?: CheckpointListOptions,
  place?: Place,
): Promise<unknown[]> {
  const values: unknown[] = [];
  for await (const { checkpoint } of saver.list(at(undefined, place), options)) {
    values.push(checkpoint.channel_values.value);
  }
  return values;
}

/** By task, since the order between tasks is the saver's own. */
export async function pendingWrites(
  saver: Saver,
  step: number,
  place?: Place,
): Promise<CheckpointTuple["pendingWrites"]> {
  const writes = (await saver.getTuple(at(step, place)))?.pendingWrites ?? [];
  return writes.toSorted(([a], [b]) => a.localeCompare(b));
}
