import type { LogMessage } from "@portproof/core";
import type { Mutant } from "@portproof/kit";
import { roundTrip } from "../shared/faults.js";
import { workshop } from "../stores/workshop.js";
import { FullLog } from "./framework-log.js";
import { CAPABILITIES, type LogShape, logs, writing } from "./mutants.js";

export const fullLogs = workshop<LogShape>(() => new FullLog(), {
  ...CAPABILITIES,
  changedAt: true,
  owners: true,
  branches: true,
});
const { mutant } = fullLogs;

const FIELDS = ["toolCalls", "toolCallId", "messageId", "name", "extra"] as const;
const textOnly = ({ role, content }: LogMessage): LogMessage => ({ role, content });

export const frameworkMutants: Mutant<LogShape>[] = [
  ...FIELDS.map((field) =>
    logs.mutant(
      "LOG-07",
      `drops-${field.toLowerCase()}`,
      `does not store ${field}`,
      writing((batch) => batch.map(({ [field]: _, ...rest }) => rest)),
    ),
  ),
  logs.mutant(
    "LOG-07",
    "first-call-only",
    "has columns for one tool call",
    writing((batch) => batch.map((one) => ({ ...one, toolCalls: one.toolCalls?.slice(0, 1) }))),
  ),
  mutant("LOG-08", "one-does-nothing", "leaves the call for one message a stub", () => ({
    appendOne: async () => {},
  })),
  mutant("LOG-08", "one-keeps-text", "stores role and content of a single message", (sound) => ({
    appendOne: (id, message) => sound.append(id, [textOnly(message)]),
  })),
  mutant("LOG-08", "shorthand-one-role", "gives each text to the user", (sound) => ({
    appendText: (id, _, content) => sound.append(id, [{ role: "user", content }]),
  })),
  logs.mutant("LOG-09", "pop-peeks", "returns the newest and leaves it", (sound) => ({
    pop: async (id) => (await sound.read(id)).at(-1),
  })),
  logs.mutant("LOG-09", "read-then-write-pop", "reads, waits and removes", (sound) => ({
    async pop(id) {
      const newest = (await sound.read(id)).at(-1);
      await roundTrip();
      await sound.pop?.(id);
      return newest;
    },
  })),
  logs.mutant(
    "LOG-09",
    "pop-without-calls",
    "gives the newest without its tool calls",
    (sound) => ({
      async pop(id) {
        const newest = await sound.pop?.(id);
        return newest && { ...newest, toolCalls: undefined };
      },
    }),
  ),
  mutant("LOG-09", "emptied-still-listed", "lists a conversation that pop has emptied", (sound) => {
    const known = new Set<string>();
    return {
      append: (id, ...rest) => sound.append(id, ...rest).then(() => void known.add(id)),
      conversations: async () => [...known].map((id) => ({ id })),
    };
  }),
  mutant("LOG-10", "stamps-in-seconds", "lists the time in seconds", (sound) => ({
    conversations: async (place) =>
      (await sound.conversations?.(place))?.map(({ id, changedAt = 0 }) => ({
        id,
        changedAt: Math.floor(changedAt / 1000),
      })) ?? [],
  })),
  mutant("LOG-10", "ignores-branch", "leaves the branch out of its key", (sound) => ({
    append: (id, messages, place) => sound.append(id, messages, { owner: place?.owner }),
  })),
];
