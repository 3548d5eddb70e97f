import type { DocumentRef } from "@portproof/core";
import { codedError, roundTrip } from "../shared/faults.js";
import { intercepting, mutant, refTo, type SourceMutant } from "./wrap.js";

const idOf = ({ scope, apiVersion, kind, name, tenant }: DocumentRef): string =>
  JSON.stringify([scope, apiVersion, kind, name, tenant]);

export const modelMutants: SourceMutant[] = [
  mutant(
    "SRC-09",
    "remembers-its-deletes",
    "a handle answers `not_found` for a key that it has deleted, though another has saved it since",
    (sound) => {
      const deleted = new Set<string>();
      return {
        async save(scope, doc, options) {
          const ref = doc?.metadata && refTo(scope, doc, options?.tenant);
          const etag = await sound.save(scope, doc, options);
          deleted.delete(idOf(ref));
          return etag;
        },
        async publish(key) {
          const etag = await sound.publish(key);
          deleted.delete(idOf(key));
          return etag;
        },
        async delete(key, options) {
          const id = idOf(key);
          if (deleted.has(id) && options?.ifMatch === undefined) throw codedError("not_found");
          await sound.delete(key, options);
          deleted.add(id);
        },
      };
    },
  ),
  mutant(
    "MOD-01",
    "entry-paths-cached-per-handle",
    "a handle caches the paths of a document's entries, and forgets them only on its own writes",
    (sound) => {
      const cache = new Map<string, string[]>();
      return {
        ...intercepting(sound, (call, args) => call(...args).finally(() => cache.clear()), [
          "save",
          "delete",
          "publish",
          "writeEntry",
          "deleteEntry",
          "close",
        ]),
        async listEntries(key) {
          const id = idOf(key);
          const paths = cache.get(id) ?? (await sound.listEntries(key));
          cache.set(id, paths);
          return [...paths];
        },
      };
    },
  ),
  mutant(
    "LIN-01",
    "conditions-locked-apart-from-plain-writes",
    "conditional saves take a lock that plain writes do not, so one can slip in after the check",
    (sound, shared) => ({
      async save(scope, doc, options) {
        if (options?.ifMatch === undefined || options.ifAbsent)
          return sound.save(scope, doc, options);
        const [copy, { ifMatch, ...rest }] = structuredClone([doc, options] as const);
        const write = async (): Promise<string> => {
          const found = await sound.get(refTo(scope, copy, rest.tenant));
          const own = found?.layer === (rest.tenant ? "overlay" : "base");
          if (!own || found?.etag !== ifMatch) throw codedError("stale_write");
          await roundTrip();
          return sound.save(scope, copy, rest);
        };
        const turn = Promise.resolve(shared.get("lock")).then(write, write);
        shared.set("lock", turn);
        return turn;
      },
    }),
  ),
];
