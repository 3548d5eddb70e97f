import type { LogMessage, MessageLog } from "@portproof/core";
import type { Variant } from "@portproof/kit";
import { everyMethod, overAWire } from "../stores/workshop.js";
import { fullLogs } from "./framework-mutants.js";
import { CAPABILITIES, type LogShape, logs } from "./mutants.js";

interface LaggingLog extends MessageLog {
  replicate(): void;
}

function laggingLog(): LaggingLog {
  const primary = new Map<string, LogMessage[]>();
  let replica = new Map(primary);
  return {
    append: async (id, messages) => primary.set(id, [...(primary.get(id) ?? []), ...messages]),
    read: async (id) => replica.get(id) ?? [],
    clear: async (id) => primary.delete(id),
    replicate() {
      replica = new Map(primary);
    },
  };
}

export const variants: Variant<LogShape>[] = [
  logs.variant("over-a-wire", overAWire),
  logs.variant("refuses-odd-ids-and-empty-batches", (sound) =>
    everyMethod(sound, (call, [id, ...rest], name) => {
      const empty = name === "append" && (rest[0] as unknown[]).length === 0;
      if (empty || !/^[a-z0-9]+$/.test(id as string)) throw new Error("400 Bad Request");
      return call(id, ...rest);
    }),
  ),
  fullLogs.variant("has-every-route", () => ({})),
  logs.variant("adds-fields", (sound) => ({
    read: async (...args) =>
      (await sound.read(...args)).map((one, id) => ({
        messageId: `${id}`,
        toolCalls: [],
        ...one,
        id,
        extra: { ...one.extra, id },
      })),
  })),
  logs.variant(
    "keeps-a-window",
    (sound) => ({ read: async (...args) => (await sound.read(...args)).slice(-3) }),
    { capabilities: { ...CAPABILITIES, window: 2 } },
  ),
  {
    name: "reads-from-a-late-replica",
    fixture: { create: laggingLog, settle: (log) => (log as LaggingLog).replicate() },
  },
];
