import type { LogMessage } from "@portproof/core";
import type { Mutant } from "@portproof/kit";
import { roundTrip } from "../shared/faults.js";
import { type LogShape, logs } from "./mutants.js";

const { mutant } = logs;

export const modelMutants: Mutant<LogShape>[] = [
  mutant(
    "LOG-09",
    "cache-checked-by-length",
    "a handle trusts its cached conversation for as long as the stored one is as long",
    (sound) => {
      const cache = new Map<string, LogMessage[]>();
      return {
        async read(id, options) {
          const stored = await sound.read(id, options);
          if (options?.last !== undefined) return stored;
          if (cache.get(id)?.length !== stored.length) cache.set(id, stored);
          return structuredClone(cache.get(id) as LogMessage[]);
        },
        async clear(id) {
          cache.delete(id);
          await sound.clear(id);
        },
      };
    },
  ),
  mutant(
    "MOD-01",
    "second-clear-skipped",
    "a handle skips the clear of a conversation that it has cleared and not written to since",
    (sound) => {
      const empty = new Set<string>();
      return {
        async append(id, messages) {
          empty.delete(id);
          await sound.append(id, messages);
        },
        async clear(id) {
          if (!empty.has(id)) await sound.clear(id);
          empty.add(id);
        },
      };
    },
  ),
  mutant(
    "LIN-01",
    "group-commit-acknowledges-early",
    "an append that meets a running one is acknowledged at once, and written when that one ends",
    (sound) => {
      let running = 0;
      const waiting: (() => Promise<unknown>)[] = [];
      return {
        async append(id, messages) {
          const copy = structuredClone(messages);
          waiting.push(() => sound.append(id, copy));
          if (running > 0) return;
          running++;
          await roundTrip();
          running--;
          await Promise.all(
            waiting
              .splice(0)
              .reverse()
              .map((write) => write()),
          );
        },
      };
    },
  ),
];
