import type { LogMessage, MessageLog } from "@portproof/core";
import type { Check } from "@portproof/kit";
import { range } from "../shared/range.js";
import { type Race, ROUNDS, together } from "../stores/races.js";
import type { LogShape } from "./shape.js";

export const CHAT = "chat1";

export const said = (content: LogMessage["content"]): LogMessage => ({ role: "user", content });

/** A dialogue whose texts sort in another order than they are said. */
export function dialogue(count: number): LogMessage[] {
  return range(count).map((at) => ({
    role: at % 2 === 0 ? "user" : "assistant",
    content: `${"zqa"[at % 3]} message ${at + 1}`,
  }));
}

/** Without the fields that a log adds. */
export async function read(
  t: Check<LogShape>,
  log: MessageLog,
  ...args: Parameters<MessageLog["read"]>
): Promise<LogMessage[]> {
  const messages = await t.resolves(() => log.read(...args), "The conversation can be read");
  return messages.map(({ role, content }) => ({ role, content }));
}

export const appendRace: Race<LogShape> = async (t, handle) => {
  const messages = dialogue(10);
  const texts = (list: LogMessage[]): unknown[] => list.map(({ content }) => content).sort();
  for (const round of ROUNDS) {
    const id = `chat${round}`;
    // The first round races to create the conversation, the others to extend one.
    const earlier = round === 0 ? [] : [said("earlier")];
    if (round > 0) await handle(0).append(id, earlier);
    const append = (n: number): Promise<unknown> => handle(n).append(id, messages.slice(n, n + 1));
    await t.resolves(() => together(append, messages.length), "Concurrent appends succeed");
    const held = await read(t, handle(round), id);
    t.equal(texts(held), texts([...earlier, ...messages]), "Each message is there once");
  }
};
