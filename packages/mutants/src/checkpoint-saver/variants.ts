import type { Variant } from "@portproof/kit";
import { roundTrip } from "../shared/faults.js";
import {
  type Alter,
  addressing,
  all,
  byVersion,
  CAPABILITIES,
  fixtureOf,
  patched,
  reading,
  type SaverShape,
  uniqueVersion,
} from "./savers.js";

function variant(
  name: string,
  alter: Alter,
  capabilities: Partial<SaverShape["capabilities"]> = CAPABILITIES,
): Variant<SaverShape> {
  return { name, fixture: { ...fixtureOf(alter), capabilities } };
}

export const variants: Variant<SaverShape>[] = [
  variant(
    "values-by-unique-version",
    (sound) => ({ ...byVersion(sound), getNextVersion: uniqueVersion }),
    { taskPath: true },
  ),
  variant("text-versions", () => ({
    getNextVersion: (current) => `${Number(current ?? 0) + 1}`.padStart(32, "0"),
  })),
  variant("slow-puts-and-more-fields", (sound) => ({
    ...reading(sound, ({ config, metadata }) => ({
      config: patched(config, { shard: 1 }),
      metadata: { thread_id: config.configurable?.thread_id, ...metadata },
    })),
    put: (...args) => roundTrip().then(() => sound.put(...args)),
  })),
  variant(
    "latest-only",
    (sound) => ({
      async getTuple(config) {
        const latest = await sound.getTuple(patched(config, { checkpoint_id: undefined }));
        const asked = config.configurable?.checkpoint_id;
        return asked && asked !== latest?.checkpoint.id ? undefined : latest;
      },
      async *list(config, options) {
        for (const tuple of await all(sound.list(config, options))) {
          const latest = await sound.getTuple(patched(tuple.config, { checkpoint_id: undefined }));
          if (latest?.checkpoint.id === tuple.checkpoint.id) yield tuple;
        }
      },
    }),
    { ...CAPABILITIES, history: "latest" },
  ),
  variant(
    "uuid-threads",
    (sound) =>
      addressing(sound, (config) => {
        if (/^[\da-f-]{36}$/.test(`${config.configurable?.thread_id}`)) return config;
        throw new Error("invalid input syntax for type uuid");
      }),
    { ids: "uuid", taskPath: true },
  ),
];
