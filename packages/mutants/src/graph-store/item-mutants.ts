import type { GraphItem } from "@portproof/core";
import type { Mutant } from "@portproof/kit";
import { roundTrip } from "../shared/faults.js";
import { batching, type GraphShape, handling, isPut, type Put, stores } from "./stores.js";

const { mutant } = stores;
const placeOf = ({ namespace, key }: Put): { namespace: string[]; key: string } => ({
  namespace,
  key,
});
const idOf = ({ namespace, key }: Put | GraphItem): string => JSON.stringify([namespace, key]);

export const itemMutants: Mutant<GraphShape>[] = [
  mutant("GST-01", "stamps-as-text", "gives stamps as the text that it stored", (sound) =>
    handling(sound, { item: ({ createdAt }) => ({ createdAt: createdAt.toISOString() }) }),
  ),
  mutant("GST-02", "put-merges", "merges a value into the one that it has", (sound) =>
    handling(sound, {
      async put(put, run) {
        const held = await run<GraphItem | null>(placeOf(put));
        return run({ ...put, value: put.value && { ...held?.value, ...put.value } });
      },
    }),
  ),
  mutant("GST-02", "put-resets-created-at", "deletes a row and inserts it again", (sound) =>
    handling(sound, { put: (put, run) => run({ ...put, value: null }).then(() => run(put)) }),
  ),
  mutant("GST-03", "null-is-a-value", "stores the null of a delete", (sound) =>
    handling(sound, { put: (put, run) => run({ ...put, value: put.value ?? {} }) }),
  ),
  mutant(
    "GST-04",
    "folds-by-joined-name",
    "keeps one put for each joined name of a batch",
    (sound) =>
      batching((operations) => {
        const nameOf = ({ namespace, key }: Put): string => [...namespace, key].join(":");
        const last = new Map(operations.filter(isPut).map((put) => [nameOf(put), put]));
        return sound.batch(operations.map((one) => (isPut(one) && last.get(nameOf(one))) || one));
      }),
  ),
  mutant(
    "GST-04",
    "labels-sanitised",
    "makes a label safe as a folder's name, with loss",
    (sound) =>
      handling(sound, {
        put: (put, run) =>
          run({ ...put, namespace: put.namespace.map((label) => label.replaceAll("/", "_")) }),
      }),
  ),
  mutant("GST-09", "grouped-by-kind", "answers the writes first, and then the reads", (sound) =>
    batching((all) => sound.batch([...all.filter(isPut), ...all.filter((one) => !isPut(one))])),
  ),
  mutant("GST-09", "puts-have-no-slot", "gives no result for a put", (sound) =>
    batching(async (all) =>
      (await sound.batch(all)).filter((_, at) => !("value" in Object(all[at]))),
    ),
  ),
  mutant("GST-09", "deletes-before-puts", "runs a batch's deletes ahead of its puts", (sound) =>
    batching(async (operations) => {
      const deletes = operations.filter((one) => isPut(one) && !one.value);
      await sound.batch(deletes);
      return sound.batch(
        operations.map((one) => (deletes.includes(one) ? placeOf(one as Put) : one)),
      );
    }),
  ),
  mutant("GST-12", "keeps-vectors", "leaves an item's vector when its text goes", (sound) => {
    const texts = new Map<string, unknown>();
    return handling(sound, {
      put(put, run) {
        texts.set(idOf(put), put.value?.text ?? texts.get(idOf(put)));
        const value = put.value && { ...put.value, embedded: texts.get(idOf(put)) };
        return run({ ...put, value, index: put.index ?? ["embedded"] });
      },
      item: ({ value: { embedded: _, ...value } }) => ({ value }),
    });
  }),
  mutant("GST-13", "stamped-on-load", "stamps an item when a handle first reads it", (sound) => {
    const stamps = new Map<string, Date>();
    return handling(sound, {
      item(item) {
        stamps.set(idOf(item), stamps.get(idOf(item)) ?? new Date());
        return { createdAt: stamps.get(idOf(item)) };
      },
    });
  }),
  mutant("GST-14", "keeps-the-callers-object", "holds the value that it was given", (sound) => {
    const values = new Map<string, unknown>();
    return handling(sound, {
      put(put, run) {
        values.set(idOf(put), put.value);
        return run(put);
      },
      item: (item) => ({ value: values.get(idOf(item)) ?? item.value }),
    });
  }),
  mutant(
    "MOD-01",
    "named-get-cached",
    "clears get's cache in put and delete, not in batch",
    (sound) => {
      const cache = new Map<string, GraphItem | null>();
      return {
        async get(...place) {
          const key = JSON.stringify(place);
          if (!cache.has(key)) cache.set(key, await sound.get(...place));
          return structuredClone(cache.get(key) ?? null);
        },
        put: (...args) => sound.put(...args).finally(() => cache.clear()),
        delete: (...args) => sound.delete(...args).finally(() => cache.clear()),
      };
    },
  ),
  mutant("LIN-01", "put-in-two-steps", "deletes the old row, waits, and inserts the new", (sound) =>
    handling(sound, {
      async put(put, run) {
        await run({ ...put, value: null });
        await roundTrip();
        return run(put);
      },
    }),
  ),
];
