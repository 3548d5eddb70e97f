import { createHash } from "node:crypto";
import type { SourceFixture } from "@portproof/contracts";
import type { DocumentRef, ServedDocument, Source, SourceCapabilities } from "@portproof/core";
import { InMemorySource } from "@portproof/in-memory";
import { deepFreeze, type Variant } from "@portproof/kit";
import { codedError, roundTrip } from "../shared/faults.js";
import { queue } from "../stores/workshop.js";
import { fallible, MIGRATIONS, migrating } from "./backend.js";
import { etagsFrom } from "./etags.js";
import {
  intercepting,
  MEMBERS,
  type Member,
  type Overrides,
  type SourceShape,
  soundBehind,
  wrapped,
} from "./wrap.js";

const ALWAYS: Member[] = ["get", "list", "listKeys", "listScopes", "query", "count", "close"];

/** Has only these members, and refuses these options. */
function limited(
  capabilities: SourceCapabilities,
  members: Member[],
  options: string[],
): Overrides {
  const isRefused = (arg: unknown): boolean =>
    typeof arg === "object" &&
    arg !== null &&
    !("metadata" in arg) &&
    options.some((option) => Reflect.get(arg, option) !== undefined);
  return (sound) => ({
    capabilities,
    ...Object.fromEntries(MEMBERS.map((member) => [member, undefined])),
    ...intercepting(
      sound,
      (call, args) =>
        args.some(isRefused) ? Promise.reject(codedError("unsupported")) : call(...args),
      [...ALWAYS, ...members],
    ),
  });
}

const refusingStubs: Overrides = (sound, shared) => ({
  ...limited({}, [], ["tenant"])(sound, shared),
  ...intercepting(
    sound,
    () => Promise.reject(codedError("unsupported")),
    MEMBERS.filter((member) => !ALWAYS.includes(member)),
  ),
});

/** Takes the other way wherever the manual leaves two. Calls run one at a time, on all handles. */
const otherFreedoms: Overrides = (sound, shared) => {
  const resave = async (key: DocumentRef): Promise<void> => {
    const { doc } = (await sound.get(key)) as ServedDocument;
    await sound.save(key.scope, doc, { tenant: key.tenant });
  };
  const free: Partial<Source> = {
    ...intercepting(sound, (call, args) => call(...args)),
    writeEntry: (key, entry) => sound.writeEntry(key, entry).then(() => resave(key)),
    deleteEntry: (key, path) => sound.deleteEntry(key, path).then(() => resave(key)),
    async delete(key, options) {
      await sound.delete(key, options);
      await sound.discardDraft(key).catch(() => {});
    },
    async listVersions(key) {
      const versions = await sound.listVersions(key);
      return versions.length > 0 ? versions : Promise.reject(codedError("not_found"));
    },
  };
  if (!shared.has("queue")) shared.set("queue", queue());
  const inTurn = shared.get("queue") as ReturnType<typeof queue>;
  return intercepting(free, async (call, args) => {
    const given = await (async () => structuredClone(args))().catch(() => args);
    return inTurn(() => call(...given));
  });
};

const load: SourceFixture["load"] = async (source, contents) => {
  for (const { scope, doc, ...options } of contents)
    await soundBehind(source).save(scope, doc, options);
};

/** Writes wait in a primary store, and reach the one that is read only when it settles. */
function replicated(): SourceFixture {
  const backlogs = new WeakMap<object, (() => Promise<unknown>)[]>();
  const overrides: Overrides = (replica, shared) => {
    const [primary, backlog] = [new InMemorySource(), [] as (() => Promise<unknown>)[]];
    backlogs.set(replica, backlog);
    const hashed = (sound: InMemorySource): ReturnType<Overrides> =>
      etagsFrom(hashOf)(sound, shared);
    const write: Parameters<typeof intercepting>[1] = async (call, args, member) => {
      const [result, copy] = await Promise.all([
        call(...args),
        (async () => structuredClone(args))().catch(() => args),
      ]);
      backlog.push(() => Reflect.apply(replica[member as "save"], replica, copy));
      return result;
    };
    const members = {
      ...limited({}, [], [])(replica, shared),
      get: hashed(replica).get,
      ...intercepting(hashed(primary), write, ["save", "delete"]),
    };
    members.close = async () => void (await Promise.all([primary.close(), replica.close()]));
    return limited(
      { write: true },
      ["save", "delete"],
      ["tenant", "ifAbsent", "ifMatch", "entries"],
    )(members as InMemorySource, shared);
  };
  return wrapped(overrides, {
    reopen: undefined,
    settle: (source) =>
      Promise.all((backlogs.get(soundBehind(source))?.splice(0) ?? []).map((apply) => apply())),
  });
}

function hashOf(doc: unknown): string {
  return createHash("sha1").update(JSON.stringify(doc)).digest("hex");
}

export const variants: Variant<SourceShape>[] = [
  { name: "read-only", fixture: wrapped(limited({}, [], ["tenant"]), { load }) },
  {
    name: "read-only-with-overlays-and-bundles",
    fixture: wrapped(
      limited({ tenants: true, bundles: true }, ["listOverlay", "listEntries", "readEntry"], []),
      { load },
    ),
  },
  { name: "undeclared-members-refuse", fixture: wrapped(refusingStubs, { load }) },
  { name: "entries-add-versions-and-drafts-go-with-documents", fixture: wrapped(otherFreedoms) },
  { name: "plain-writes-seen-late", fixture: replicated() },
  { name: "etags-from-content", fixture: wrapped(etagsFrom(hashOf)) },
  { name: "fallible-backend", fixture: fallible((error) => Promise.reject(error)) },
  {
    name: "slow-frozen-plain-errors",
    fixture: wrapped((sound, shared) => ({
      ...intercepting(sound, async (call, args, member) => {
        const result = await call(...args).catch((error) => Promise.reject(codedError(error.code)));
        await roundTrip();
        return deepFreeze(
          member === "get" && result ? { ...result, servedBy: "replica-2" } : result,
        );
      }),
      ...migrating((ledger) => async () => {
        await sound.listScopes();
        return MIGRATIONS.filter((id) => !ledger.has(id) && ledger.set(id, true));
      })(sound, shared),
    })),
  },
];
