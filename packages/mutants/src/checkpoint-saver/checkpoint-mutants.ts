import type { CheckpointConfig, CheckpointTuple } from "@portproof/core";
import type { Mutant } from "@portproof/kit";
import { roundTrip } from "../shared/faults.js";
import { withTexts } from "../stores/workshop.js";
import {
  addressing,
  all,
  byVersion,
  idOf,
  keyOf,
  mutant,
  patched,
  reading,
  type SaverShape,
  storingValues,
} from "./savers.js";

export const checkpointMutants: Mutant<SaverShape>[] = [
  mutant("SAV-01", "serialises-the-config", "stores the whole config as JSON", (sound) => ({
    put: async (config, ...rest) => sound.put(JSON.parse(JSON.stringify(config)), ...rest),
  })),
  mutant("SAV-01", "known-metadata-only", "keeps only source, step and parents", (sound) => ({
    put(config, checkpoint, metadata, versions) {
      const { source, step, parents } = Object(metadata);
      return sound.put(config, checkpoint, { source, step, parents }, versions);
    },
  })),
  mutant("SAV-01", "own-parent", "builds parentConfig from the checkpoint's own id", (sound) =>
    reading(sound, ({ config, parentConfig }) => ({ parentConfig: parentConfig && config })),
  ),
  mutant("SAV-01", "forgets-versions-seen", "has no column for versions_seen", (sound) =>
    reading(sound, ({ checkpoint }) => ({ checkpoint: { ...checkpoint, versions_seen: {} } })),
  ),
  mutant("SAV-02", "latest-by-arrival", "takes the last that arrived for the latest", (sound) => {
    const latest = new Map<string, unknown>();
    return {
      put(config, checkpoint, ...rest) {
        latest.set(keyOf(config), checkpoint.id);
        return sound.put(config, checkpoint, ...rest);
      },
      getTuple(config) {
        const checkpoint_id = config.configurable?.checkpoint_id ?? latest.get(keyOf(config));
        return sound.getTuple(patched(config, { checkpoint_id }));
      },
    };
  }),
  mutant("SAV-02", "oldest-first", "lists the oldest checkpoint first", (sound) => ({
    async *list(...args) {
      yield* (await all(sound.list(...args))).reverse();
    },
  })),
  mutant("SAV-02", "falls-back-to-latest", "gives the latest for an unknown id", (sound) => ({
    getTuple: async (config) =>
      (await sound.getTuple(config)) ?? sound.getTuple(patched(config, { checkpoint_id: "" })),
  })),
  mutant("PRB-04", "one-page-only", "lists 100 checkpoints at most", (sound) => ({
    list: (config, options) => sound.list(config, { ...options, limit: options?.limit ?? 100 }),
  })),
  mutant("SAV-03", "inclusive-before", "lists the checkpoint that before names", (sound) => ({
    list(config, { before, ...rest } = {}) {
      const checkpoint_id = `${before?.configurable?.checkpoint_id}0`;
      return sound.list(config, { ...rest, before: before && patched(before, { checkpoint_id }) });
    },
  })),
  mutant("SAV-03", "looks-before-up", "drops a before that is no row of the list", (sound) => ({
    async *list(config, { before, ...rest } = {}) {
      const checkpoint_id = before?.configurable?.checkpoint_id;
      const row = checkpoint_id && (await sound.getTuple(patched(config, { checkpoint_id })));
      yield* sound.list(config, { ...rest, before: row ? before : undefined });
    },
  })),
  mutant(
    "SAV-03",
    "filters-known-keys",
    "drops a filter on any key but source and step",
    (sound) => ({
      list(config, { filter = {}, ...rest } = {}) {
        const known = Object.entries(filter).filter(([key]) => ["source", "step"].includes(key));
        return sound.list(config, { ...rest, filter: Object.fromEntries(known) });
      },
    }),
  ),
  mutant("SAV-03", "filters-after-the-limit", "filters what the limit has left", (sound) => ({
    async *list(config, { filter = {}, ...rest } = {}) {
      yield* (await all(sound.list(config, rest))).filter(({ metadata }) =>
        Object.entries(filter).every(([key, value]) => Object(metadata)[key] === value),
      );
    },
  })),
  mutant("SAV-03", "filters-as-text", "compares the metadata as text", (sound) => ({
    async *list(config, { filter = {}, limit, ...rest } = {}) {
      const matching = (await all(sound.list(config, rest))).filter(({ metadata }) =>
        Object.entries(filter).every(([key, value]) => `${Object(metadata)[key]}` === `${value}`),
      );
      yield* matching.slice(0, limit);
    },
  })),
  mutant("SAV-04", "root-is-any-namespace", 'takes the namespace "" for none', (sound) => ({
    list: (config, options) =>
      sound.list(
        patched(config, { checkpoint_ns: config.configurable?.checkpoint_ns || undefined }),
        options,
      ),
  })),
  mutant("SAV-04", "no-namespaces", "has no column for the namespace", (sound) =>
    addressing(sound, (config) => patched(config, { checkpoint_ns: "" })),
  ),
  mutant("PRB-01", "joins-names", "joins thread and namespace with a colon", (sound) =>
    addressing(sound, (config) => {
      const { thread_id, checkpoint_ns = "" } = config.configurable ?? {};
      return patched(config, { thread_id: `${thread_id}:${checkpoint_ns}`, checkpoint_ns: "" });
    }),
  ),
  mutant("PRB-01", "deletes-by-prefix", "deletes every thread whose id starts alike", (sound) => ({
    async deleteThread(prefix) {
      for (const { config } of await all(sound.list({}))) {
        const thread = `${config.configurable?.thread_id}`;
        if (thread.startsWith(prefix)) await sound.deleteThread?.(thread);
      }
    },
  })),
  mutant("PRB-02", "narrow-column", "cuts a text at 64 kB", (sound) =>
    storingValues(sound, (values) => withTexts(values, (text) => text.slice(0, 65_535))),
  ),
  mutant("SAV-06", "leaves-values", "deletes checkpoints, and not their values", (sound) => ({
    ...byVersion(sound),
    deleteThread: async (thread) => sound.deleteThread?.(thread),
  })),
  mutant("SAV-06", "deletes-the-root-only", "leaves the subgraphs' checkpoints", (sound) => ({
    async deleteThread(thread_id) {
      const tuples = await all(sound.list({ configurable: { thread_id } }));
      await sound.deleteThread?.(thread_id);
      for (const { config, parentConfig, checkpoint, metadata = {} } of tuples) {
        const place = parentConfig ?? patched(config, { checkpoint_id: undefined });
        if (config.configurable?.checkpoint_ns) await sound.put(place, checkpoint, metadata, {});
      }
    },
  })),
  mutant("SAV-07", "shares-its-cache", "hands out the checkpoint that it caches", (sound) => {
    const cache = new Map<string, CheckpointTuple["checkpoint"]>();
    return reading(sound, ({ config, checkpoint }) => {
      if (!cache.has(idOf(config))) cache.set(idOf(config), checkpoint);
      return { checkpoint: cache.get(idOf(config)) ?? checkpoint };
    });
  }),
  mutant("SAV-08", "counts-per-handle", "takes versions from a counter in the handle", () => {
    let count = 0;
    return { getNextVersion: () => ++count };
  }),
  mutant("SAV-10", "changed-channels-only", "keeps only the channels in newVersions", (sound) => ({
    put(config, checkpoint, metadata, versions) {
      const changed = Object.entries(checkpoint.channel_values).filter(
        ([name]) => name in versions,
      );
      const channel_values = Object.fromEntries(changed);
      return sound.put(config, { ...checkpoint, channel_values }, metadata, versions);
    },
  })),
  mutant("SAV-10", "values-after-the-checkpoint", "writes its values last", (sound) => ({
    async put(config, checkpoint, ...rest) {
      await sound.put(config, { ...checkpoint, channel_values: {} }, ...rest);
      await roundTrip();
      await roundTrip();
      return sound.put(config, checkpoint, ...rest);
    },
  })),
  mutant("SAV-10", "carries-cleared-channels", "merges the parent's values into each", (sound) => ({
    async put(config, checkpoint, ...rest) {
      const inherited = (await sound.getTuple(config))?.checkpoint.channel_values;
      const channel_values = { ...inherited, ...checkpoint.channel_values };
      return sound.put(config, { ...checkpoint, channel_values }, ...rest);
    },
  })),
  mutant(
    "SAV-11",
    "values-by-integer-version",
    "keys values by a version that forks share",
    byVersion,
  ),
  mutant("SAV-12", "unpadded-text-versions", "gives a number as text for a version", () => ({
    getNextVersion: (current) => `${Number(current ?? 0) + 1}`,
  })),
  mutant("SAV-15", "json-for-the-serializer", "stores values with JSON.stringify", (sound) =>
    storingValues(sound, (values) => JSON.parse(JSON.stringify(values))),
  ),
  mutant("SAV-16", "insert-only", "ignores a put of an id that it has", (sound) => ({
    async put(config, checkpoint, ...rest) {
      const held = await sound.getTuple(patched(config, { checkpoint_id: checkpoint.id }));
      return held?.config ?? sound.put(config, checkpoint, ...rest);
    },
  })),
  mutant("SAV-17", "zero-is-no-limit", "tests the limit for truth", (sound) => ({
    list: (config, options) =>
      sound.list(config, { ...options, limit: options?.limit || undefined }),
  })),
  mutant(
    "MOD-01",
    "latest-outlives-its-thread",
    "keeps a thread's greatest id for good",
    (sound) => {
      const greatest = new Map<string, string>();
      const latestOf = (config: CheckpointConfig): string => greatest.get(keyOf(config)) ?? "";
      return {
        put(config, checkpoint, ...rest) {
          if (checkpoint.id > latestOf(config)) greatest.set(keyOf(config), checkpoint.id);
          return sound.put(config, checkpoint, ...rest);
        },
        getTuple(config) {
          const checkpoint_id = config.configurable?.checkpoint_id ?? latestOf(config);
          return sound.getTuple(patched(config, { checkpoint_id }));
        },
      };
    },
  ),
];
