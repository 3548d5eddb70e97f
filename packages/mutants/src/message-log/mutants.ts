import type { messageLogContract } from "@portproof/contracts";
import type { LogMessage, MessageLog } from "@portproof/core";
import { InMemoryMessageLog } from "@portproof/in-memory";
import type { Mutant } from "@portproof/kit";
import { roundTrip } from "../shared/faults.js";
import type { ShapeOf } from "../shared/specimens.js";
import { everyMethod, parsedIfJson, queue, withTexts, workshop } from "../stores/workshop.js";

export type LogShape = ShapeOf<typeof messageLogContract>;

export const CAPABILITIES = {
  last: true,
  parts: true,
  tools: true,
  fields: true,
  roles: true,
  strict: true,
};
export const logs = workshop<LogShape>(() => new InMemoryMessageLog(), CAPABILITIES);
const { mutant } = logs;

type Alter = (sound: MessageLog) => Partial<MessageLog>;

const reading =
  (change: (all: LogMessage[], last: number | undefined) => LogMessage[]): Alter =>
  (sound) => ({ read: async (id, options) => change(await sound.read(id), options?.last) });

export const writing =
  (change: (messages: readonly LogMessage[]) => readonly LogMessage[]): Alter =>
  (sound) => ({ append: (id, messages) => sound.append(id, change(messages)) });

const keyedBy =
  (keyOf: (id: string) => string): Alter =>
  (sound) =>
    everyMethod(sound, (call, [id, ...rest]) => call(keyOf(id as string), ...rest));

const newest = (all: LogMessage[], last = all.length): LogMessage[] =>
  last ? all.slice(-last) : [];

async function rewrite(sound: MessageLog, id: string, added: readonly LogMessage[]): Promise<void> {
  const all = [...(await sound.read(id)), ...added];
  await roundTrip();
  await Promise.all([sound.clear(id), sound.append(id, all)]);
}

/** A log that sees every id in use, as a key scan or a LIKE does. */
function scanning(build: (sound: MessageLog, ids: Set<string>) => Partial<MessageLog>): Alter {
  return (sound) => {
    const ids = new Set<string>();
    const append: MessageLog["append"] = (id, messages) => {
      ids.add(id);
      return sound.append(id, messages);
    };
    return { append, ...build(sound, ids) };
  };
}

function likePattern(id: string): RegExp {
  const escaped = id.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return new RegExp(`^${escaped.replaceAll("_", ".").replaceAll("%", ".*")}$`);
}

let moduleWide = new InMemoryMessageLog();

export const mutants: Mutant<LogShape>[] = [
  mutant(
    "LOG-01",
    "sorts-numbers-as-text",
    "keys messages by their number as text, so 10 is before 2",
    reading((all, last) =>
      newest(
        Object.keys(all)
          .sort()
          .map((at) => all[Number(at)] as LogMessage),
        last,
      ),
    ),
  ),
  mutant(
    "LOG-01",
    "last-takes-oldest",
    "nothing breaks a batch's tie in time, so the latest are the oldest",
    reading((all, last) => all.slice(0, last)),
  ),
  mutant(
    "LOG-01",
    "last-newest-first",
    "does not turn the newest round again",
    reading((all, last) => (last === undefined ? all : newest(all, last).reverse())),
  ),
  mutant(
    "LOG-01",
    "last-zero-is-all",
    "slices from `-last`",
    reading((all, last) => all.slice(-(last ?? 0))),
  ),
  mutant(
    "LOG-01",
    "last-past-length",
    "slices from `length - last`, which can be negative",
    reading((all, last) => all.slice(all.length - (last ?? all.length))),
  ),
  mutant(
    "LOG-01",
    "first-page-only",
    "reads one page of 100",
    reading((all, last) => newest(all, last).slice(0, 100)),
  ),
  mutant(
    "LOG-01",
    "last-as-page-size",
    "passes `last` on as a page size, which may be at most 100",
    reading((all, last) => {
      if (last !== undefined && last > 100) throw new Error("400: limit must be at most 100");
      return newest(all, last);
    }),
  ),
  mutant(
    "LOG-01",
    "pushes-batch-reversed",
    "pushes a batch onto the wrong end of a list",
    writing((batch) => batch.toReversed()),
  ),
  mutant(
    "LOG-02",
    "parses-json-text",
    "parses text that happens to be JSON",
    reading((all, last) => withTexts(newest(all, last), parsedIfJson)),
  ),
  mutant(
    "LOG-02",
    "skips-empty-text",
    "drops a message whose content is falsy",
    writing((batch) => batch.filter(({ content }) => content)),
  ),
  mutant(
    "LOG-02",
    "two-roles",
    "stores a flag for the user, and takes all else for the assistant",
    writing((batch) =>
      batch.map((one) => (one.role === "user" ? one : { ...one, role: "assistant" })),
    ),
  ),
  mutant(
    "LOG-02",
    "text-parts-only",
    "drops the parts that are not text",
    writing((batch) =>
      batch.map(({ role, content }) => ({
        role,
        content: Array.isArray(content)
          ? content.filter((part) => Object(part).type === "text")
          : content,
      })),
    ),
  ),
  mutant(
    "LOG-02",
    "keyed-by-content",
    "keys messages by a hash of their content",
    reading((all, last) =>
      newest([...new Map(all.map((one) => [JSON.stringify(one), one])).values()], last),
    ),
  ),
  mutant(
    "LOG-03",
    "read-then-write",
    "reads the history, adds to it and writes it back",
    (sound) => ({
      append: (id, messages) => rewrite(sound, id, messages),
    }),
  ),
  mutant(
    "LOG-04",
    "id-as-file-name",
    "replaces what a file name cannot hold",
    keyedBy((id) => id.replace(/[^\w-]/g, "_")),
  ),
  mutant(
    "LOG-04",
    "id-as-like-pattern",
    "puts the id into a LIKE pattern unescaped",
    scanning((sound, ids) => ({
      async read(id, options) {
        const matches = [...ids].filter((other) => likePattern(id).test(other));
        return (await Promise.all(matches.map((one) => sound.read(one, options)))).flat();
      },
    })),
  ),
  mutant(
    "LOG-04",
    "module-wide-state",
    "keeps conversations in a variable of the module",
    (_, { defer }) => {
      defer(() => {
        moduleWide = new InMemoryMessageLog();
      });
      return everyMethod(moduleWide, (call, args) => call(...args));
    },
  ),
  mutant(
    "LOG-05",
    "clears-by-prefix",
    "removes every key that starts with the id",
    scanning((sound, ids) => ({
      clear: (id) =>
        Promise.all([...ids].filter((one) => one.startsWith(id)).map((one) => sound.clear(one))),
    })),
  ),
  mutant(
    "LOG-05",
    "clears-everything",
    "empties the whole store",
    scanning((sound, ids) => ({
      clear: () => Promise.all([...ids].map((one) => sound.clear(one))),
    })),
  ),
  mutant("LOG-05", "clears-one-page", "lists 100 messages and removes those", (sound) => ({
    async clear(id) {
      const rest = (await sound.read(id)).slice(100);
      await Promise.all([sound.clear(id), sound.append(id, rest)]);
    },
  })),
  mutant("LOG-05", "deleted-flag-stays", "marks the conversation deleted, for good", (sound) => {
    const deleted = new Set<string>();
    return {
      clear: async (id) => deleted.add(id),
      read: async (id, options) => (deleted.has(id) ? [] : sound.read(id, options)),
    };
  }),
  mutant(
    "LOG-06",
    "lock-per-handle",
    "guards its read and write with a lock in memory",
    (sound) => {
      const locked = queue();
      return { append: (id, messages) => locked(() => rewrite(sound, id, messages)) };
    },
  ),
  mutant("LOG-06", "never-flushes", "keeps messages in the handle", () =>
    everyMethod(new InMemoryMessageLog(), (call, args) => call(...args)),
  ),
  mutant("LOG-06", "keeps-callers-messages", "copies the list, and not the messages in it", () => {
    const held = new Map<string, LogMessage[]>();
    return {
      append: async (id, messages) => held.set(id, [...(held.get(id) ?? []), ...messages]),
      read: async (id, options) => newest([...(held.get(id) ?? [])], options?.last),
      clear: async (id) => held.delete(id),
    };
  }),
];
