// The parts that mutants and variants are built from.
import type { checkpointSaverContract } from "@portproof/contracts";
import type {
  ChannelVersion,
  CheckpointConfig,
  CheckpointSaver,
  CheckpointTuple,
} from "@portproof/core";
import { InMemoryCheckpointSaver } from "@portproof/in-memory";
import type { Fixture, Mutant } from "@portproof/kit";
import type { ShapeOf } from "../shared/specimens.js";
import { workshop } from "../stores/workshop.js";

export type SaverShape = ShapeOf<typeof checkpointSaverContract>;
export type Changes = Partial<CheckpointSaver>;
export type Alter = (sound: CheckpointSaver) => Changes;

export const CAPABILITIES = { taskPath: true, strict: true };
const shop = workshop<SaverShape>(() => new InMemoryCheckpointSaver(), CAPABILITIES);

/** The workshop makes every method async, which these two are not. */
export const fixtureOf = (alter?: Alter): Fixture<SaverShape> =>
  shop.fixture((sound) => ({
    list: (...args) => sound.list(...args),
    getNextVersion: (current) => sound.getNextVersion(current),
    ...alter?.(sound),
  }));

export function mutant(
  breaks: string,
  name: string,
  mistake: string,
  alter: Alter,
): Mutant<SaverShape> {
  return { breaks, name, mistake, fixture: fixtureOf(alter) };
}

export async function all(tuples: AsyncIterable<CheckpointTuple>): Promise<CheckpointTuple[]> {
  const found: CheckpointTuple[] = [];
  for await (const tuple of tuples) found.push(tuple);
  return found;
}

/** For the probes' mutants, which cache and cut answers, and so need a list that is a value. */
export const listingAtOnce: Fixture<SaverShape> = fixtureOf((sound) => ({
  list: (...args) => all(sound.list(...args)) as never,
}));

export const patched = (config: CheckpointConfig, changes: object): CheckpointConfig => ({
  configurable: { ...config.configurable, ...changes },
});

/** Names the thread and namespace of a config, and whatever else is given. */
export const keyOf = ({ configurable = {} }: CheckpointConfig, ...more: unknown[]): string =>
  JSON.stringify([configurable.thread_id, configurable.checkpoint_ns ?? "", ...more]);
export const idOf = (config: CheckpointConfig): string =>
  keyOf(config, config.configurable?.checkpoint_id);

/** Both reads, with each tuple changed. */
export function reading(
  sound: CheckpointSaver,
  change: (tuple: CheckpointTuple) => Partial<CheckpointTuple> | Promise<Partial<CheckpointTuple>>,
): Changes {
  return {
    async getTuple(config) {
      const tuple = await sound.getTuple(config);
      return tuple && { ...tuple, ...(await change(tuple)) };
    },
    async *list(...args) {
      for await (const tuple of sound.list(...args)) yield { ...tuple, ...(await change(tuple)) };
    },
  };
}

/** Every call, with its config changed. */
export function addressing(
  sound: CheckpointSaver,
  change: (config: CheckpointConfig) => CheckpointConfig,
): Changes {
  return {
    put: (config, ...rest) => sound.put(change(config), ...rest),
    putWrites: (config, ...rest) => sound.putWrites(change(config), ...rest),
    getTuple: (config) => sound.getTuple(change(config)),
    list: (config, options) => sound.list(change(config), options),
  };
}

export function storingValues(sound: CheckpointSaver, change: (values: object) => object): Changes {
  return {
    put(config, checkpoint, ...rest) {
      const channel_values = { ...change(checkpoint.channel_values) };
      return sound.put(config, { ...checkpoint, channel_values }, ...rest);
    },
  };
}

export type Write = NonNullable<CheckpointTuple["pendingWrites"]>[number];

/** Keeps each checkpoint's writes in a list of its own, to which `add` adds a call's. */
export function ownWrites(
  sound: CheckpointSaver,
  add: (held: Write[], added: Write[]) => Write[] | Promise<Write[]>,
): Changes {
  const lists = new Map<string, Write[]>();
  return {
    ...reading(sound, ({ config }) => ({ pendingWrites: [...(lists.get(idOf(config)) ?? [])] })),
    async putWrites(config, writes, task) {
      const added = writes.map((write): Write => [task, ...write]);
      const next = add(lists.get(idOf(config)) ?? [], added);
      lists.set(idOf(config), next instanceof Promise ? await next : next);
    },
  };
}

const blobsOf = new WeakMap<CheckpointSaver, Map<unknown, Map<string, unknown[]>>>();

/** Stores only the channels that changed, each under its version, as PostgresSaver does. */
export function byVersion(sound: CheckpointSaver): Changes {
  const threads = blobsOf.get(sound) ?? new Map<unknown, Map<string, unknown[]>>();
  blobsOf.set(sound, threads);
  return {
    ...reading(sound, ({ config, checkpoint }) => {
      const blobs = threads.get(config.configurable?.thread_id);
      const values = Object.entries(checkpoint.channel_versions).flatMap(([channel, version]) =>
        (blobs?.get(keyOf(config, channel, version)) ?? []).map((value) => [channel, value]),
      );
      return { checkpoint: { ...checkpoint, channel_values: Object.fromEntries(values) } };
    }),
    put(config, { channel_values: values, ...checkpoint }, metadata, newVersions) {
      const blobs = threads.get(config.configurable?.thread_id) ?? new Map<string, unknown[]>();
      threads.set(config.configurable?.thread_id, blobs);
      for (const [channel, version] of Object.entries(newVersions)) {
        const key = keyOf(config, channel, version);
        if (!blobs.has(key)) blobs.set(key, channel in values ? [values[channel]] : []);
      }
      return sound.put(config, { ...checkpoint, channel_values: {} }, metadata, newVersions);
    },
    async deleteThread(thread) {
      threads.delete(thread);
      await sound.deleteThread?.(thread);
    },
  };
}

let versionsMade = 0;

/** The fraction tells two forks apart. */
export const uniqueVersion = (current: ChannelVersion | undefined): number =>
  Math.floor(Number(current ?? 0)) + 1 + (++versionsMade % 2 ** 20) / 2 ** 20;
