import type { CheckpointSaver } from "@portproof/core";
import type { Mutant } from "@portproof/kit";
import { roundTrip } from "../shared/faults.js";
import {
  type Changes,
  idOf,
  mutant,
  ownWrites,
  patched,
  reading,
  type SaverShape,
  type Write,
} from "./savers.js";

const without = (held: Write[], added: Write[]): Write[] =>
  held.filter(([task]) => task !== added[0]?.[0]);

/** Keys every write by its task and position, whatever its channel. */
function byPosition(sound: CheckpointSaver, onConflict: "ignore" | "replace"): Changes {
  return ownWrites(sound, (held, added) => {
    const own = held.filter(([task]) => task === added[0]?.[0]);
    const [first, rest] = onConflict === "ignore" ? [own, added] : [added, own];
    return [...without(held, added), ...first, ...rest.slice(first.length)];
  });
}

export const writeMutants: Mutant<SaverShape>[] = [
  mutant("SAV-05", "writes-by-channel", "keeps one write for each task and channel", (sound) => ({
    putWrites: (config, writes, ...rest) => sound.putWrites(config, [...new Map(writes)], ...rest),
  })),
  mutant("SAV-05", "appends-retries", "adds the writes of every call", (sound) =>
    ownWrites(sound, (held, added) => [...held, ...added]),
  ),
  mutant("SAV-05", "drops-null-writes", "takes a write of null for none", (sound) =>
    reading(sound, ({ pendingWrites = [] }) => ({
      pendingWrites: pendingWrites.filter(([, , value]) => value !== null),
    })),
  ),
  mutant("PRB-07", "rewrites-the-list", "reads the writes, waits, and stores them again", (sound) =>
    ownWrites(sound, (held, added) => roundTrip().then(() => [...without(held, added), ...added])),
  ),
  mutant("SAV-09", "foreign-key", "refuses writes whose checkpoint has not arrived", (sound) => ({
    async putWrites(config, ...rest) {
      if (!(await sound.getTuple(config))) throw new Error("violates foreign key constraint");
      return sound.putWrites(config, ...rest);
    },
  })),
  mutant("SAV-09", "put-resets-writes", "starts a checkpoint's writes afresh in put", (sound) => {
    const since = new Map<string, Set<string>>();
    return {
      ...reading(sound, ({ config, pendingWrites = [] }) => ({
        pendingWrites: pendingWrites.filter(([task]) => since.get(idOf(config))?.has(task)),
      })),
      put(config, checkpoint, ...rest) {
        since.set(idOf(patched(config, { checkpoint_id: checkpoint.id })), new Set());
        return sound.put(config, checkpoint, ...rest);
      },
      putWrites(config, writes, task, path) {
        since.get(idOf(config))?.add(task);
        return sound.putWrites(config, writes, task, path);
      },
    };
  }),
  mutant(
    "SAV-13",
    "special-writes-ignored",
    "ignores a special write in a taken position",
    (sound) => byPosition(sound, "ignore"),
  ),
  mutant("SAV-13", "interrupt-replaces-output", "lets a special write take position 0", (sound) =>
    byPosition(sound, "replace"),
  ),
  mutant("SAV-13", "keeps-the-first-interrupt", "ignores a task's second interrupt", (sound) => {
    const interrupted = new Set<string>();
    return {
      async putWrites(config, writes, task, path) {
        const key = idOf(config) + task;
        const kept = writes.filter(([name]) => name !== "__interrupt__" || !interrupted.has(key));
        if (writes.some(([name]) => name === "__interrupt__")) interrupted.add(key);
        return sound.putWrites(config, kept, task, path);
      },
    };
  }),
  mutant("SAV-14", "writes-by-arrival", "gives writes in the order of their arrival", (sound) =>
    ownWrites(sound, (held, added) => [...without(held, added), ...added]),
  ),
  mutant("SAV-14", "drops-the-path", "leaves out putWrites' fourth argument", (sound) => ({
    putWrites: (config, writes, task) => sound.putWrites(config, writes, task),
  })),
  mutant("SAV-14", "positions-as-text", "sorts a task's writes by position as text", (sound) => ({
    putWrites(config, writes, ...rest) {
      const sorted = [...writes.entries()].sort(([a], [b]) => (`${a}` < `${b}` ? -1 : 1));
      const reordered = sorted.map(([, write]) => write);
      return sound.putWrites(config, reordered, ...rest);
    },
  })),
  mutant("SAV-15", "writes-read-as-json", "loads every write as JSON, even bytes", (sound) =>
    reading(sound, ({ pendingWrites = [] }) => ({
      pendingWrites: pendingWrites.map(([task, channel, value]) => [
        task,
        channel,
        value instanceof Uint8Array ? JSON.parse(new TextDecoder().decode(value)) : value,
      ]),
    })),
  ),
];
