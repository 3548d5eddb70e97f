import { deserialize, serialize } from "node:v8";
import { MemorySaver } from "@langchain/langgraph-checkpoint";
import type { SaverFixture } from "./shape.js";

/** MemorySaver with a serializer that keeps bytes, and with data that another saver can take over. */
export class SoundSaver extends MemorySaver {
  constructor(earlier?: MemorySaver) {
    super({
      dumpsTyped: async (value) => ["v8", serialize(value)],
      loadsTyped: async (_type, bytes) => deserialize(bytes as Uint8Array),
    });
    if (earlier) Object.assign(this, { storage: earlier.storage, writes: earlier.writes });
  }
}

export function fixtureOf(Saver: typeof SoundSaver): SaverFixture {
  const byNamespace = new Map<string, SoundSaver>();
  return {
    name: Saver.name,
    timeoutMs: 60_000,
    create({ namespace, defer }) {
      const saver = new Saver();
      byNamespace.set(namespace, saver);
      defer(() => byNamespace.delete(namespace));
      return saver;
    },
    reopen: ({ namespace }) => new Saver(byNamespace.get(namespace)),
  };
}
