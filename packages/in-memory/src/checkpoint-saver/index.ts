import {
  type ChannelVersion,
  type ChannelVersions,
  type CheckpointConfig,
  type CheckpointListOptions,
  type CheckpointSaver,
  type CheckpointTuple,
  type GraphCheckpoint,
  invalidInput,
} from "@portproof/core";
import { copy } from "./copy.js";

interface Write {
  taskPath: string;
  taskId: string;
  position: number;
  channel: string;
  value: unknown;
}

/** What is known under one id. Its writes may arrive before its checkpoint. */
interface Entry {
  thread: string;
  namespace: string;
  id: string;
  saved?: { checkpoint: GraphCheckpoint; metadata: object; parent: unknown };
  writes: Map<string, Write>;
}

/** A task has one write on each of these, apart from its output. */
const SPECIAL_CHANNELS = ["__error__", "__scheduled__", "__interrupt__", "__resume__"];

const byCodePoint = (a: string, b: string): number =>
  a === b ? 0 : Buffer.compare(Buffer.from(a), Buffer.from(b));

function required({ configurable }: CheckpointConfig, name: string): string {
  const value = configurable?.[name];
  if (typeof value === "string" || typeof value === "number") return String(value);
  throw invalidInput(`config.configurable.${name}`, "must be a text");
}

function configOf({ thread, namespace }: Entry, id: unknown): CheckpointConfig {
  return { configurable: { thread_id: thread, checkpoint_ns: namespace, checkpoint_id: id } };
}

function tupleOf(entry: Entry | undefined): CheckpointTuple | undefined {
  if (!entry?.saved) return undefined;
  const { parent, ...saved } = entry.saved;
  const writes = [...entry.writes.values()].sort(
    (a, b) =>
      byCodePoint(a.taskPath, b.taskPath) ||
      byCodePoint(a.taskId, b.taskId) ||
      a.position - b.position,
  );
  return {
    ...copy(saved),
    config: configOf(entry, entry.id),
    ...(parent !== undefined && { parentConfig: configOf(entry, parent) }),
    pendingWrites: writes.map(({ taskId, channel, value }) => [taskId, channel, copy(value)]),
  };
}

/**
 * It copies values with their classes, but not their `#private` fields. It has no
 * `getDeltaChannelHistory`, so it serves no delta channel. It does not extend LangGraph's class, so
 * a graph takes it with a cast.
 */
export class InMemoryCheckpointSaver implements CheckpointSaver {
  readonly #threads = new Map<string, Map<string, Entry>>();

  async put(
    config: CheckpointConfig,
    checkpoint: GraphCheckpoint,
    metadata: object,
    _newVersions?: ChannelVersions,
  ): Promise<CheckpointConfig> {
    const saved = copy({ checkpoint, metadata, parent: config.configurable?.checkpoint_id });
    saved.checkpoint.versions_seen ??= {};
    const entry = this.#entry(config, checkpoint.id);
    entry.saved = saved;
    return configOf(entry, entry.id);
  }

  async putWrites(
    config: CheckpointConfig,
    writes: [channel: string, value: unknown][],
    taskId: string,
    taskPath = "",
  ): Promise<void> {
    const held = this.#entry(config, required(config, "checkpoint_id")).writes;
    for (const [at, [channel, value]] of copy(writes).entries()) {
      const special = SPECIAL_CHANNELS.indexOf(channel);
      const position = special < 0 ? at : -1 - special;
      const key = `${position} ${taskId}`;
      if (position < 0 || !held.has(key)) {
        held.set(key, { taskPath, taskId, position, channel, value });
      }
    }
  }

  async getTuple({ configurable = {} }: CheckpointConfig): Promise<CheckpointTuple | undefined> {
    const { thread_id, checkpoint_ns = "", checkpoint_id } = configurable;
    if (thread_id === undefined) return undefined;
    return tupleOf(
      checkpoint_id
        ? this.#threads.get(String(thread_id))?.get(`${checkpoint_id} ${checkpoint_ns}`)
        : this.#newestFirst(thread_id, checkpoint_ns)[0],
    );
  }

  async *list(
    { configurable = {} }: CheckpointConfig,
    { limit = Infinity, before, filter = {} }: CheckpointListOptions = {},
  ): AsyncGenerator<CheckpointTuple> {
    const below = before?.configurable?.checkpoint_id as string | undefined;
    const matches = ({ id, saved }: Entry): boolean =>
      (below === undefined || id < below) &&
      Object.entries(filter).every(([key, value]) => Object(saved?.metadata)[key] === value);
    const found = this.#newestFirst(configurable.thread_id, configurable.checkpoint_ns);
    for (const entry of found.filter(matches).slice(0, Math.max(0, limit))) {
      yield tupleOf(entry) as CheckpointTuple;
    }
  }

  async deleteThread(threadId: string): Promise<void> {
    this.#threads.delete(String(threadId));
  }

  getNextVersion(current: ChannelVersion | undefined): ChannelVersion {
    return Number(current ?? 0) + 1;
  }

  #entry(config: CheckpointConfig, id: string): Entry {
    const thread = required(config, "thread_id");
    const namespace = String(config.configurable?.checkpoint_ns ?? "");
    const entries = this.#threads.get(thread) ?? new Map<string, Entry>();
    const key = `${id} ${namespace}`;
    const entry = entries.get(key) ?? { thread, namespace, id, writes: new Map() };
    this.#threads.set(thread, entries.set(key, entry));
    return entry;
  }

  /** Of every thread, or every namespace, where that one is `undefined`. */
  #newestFirst(thread: unknown, namespace: unknown): Entry[] {
    const threads =
      thread === undefined ? [...this.#threads.values()] : [this.#threads.get(String(thread))];
    return threads
      .flatMap((entries) => [...(entries?.values() ?? [])])
      .filter((one) => one.saved && (namespace === undefined || one.namespace === namespace))
      .sort((a, b) => (a.id < b.id ? 1 : -1));
  }
}
