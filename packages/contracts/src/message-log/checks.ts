import type { FrameworkLog, LogMessage, LogPlace } from "@portproof/core";
import type { Check, Need } from "@portproof/kit";
import { type Race, ROUNDS, range, together } from "@portproof/probes";
import type { LogShape } from "./shape.js";

export const CHAT = "chat1";

export const said = (content: LogMessage["content"]): LogMessage => ({ role: "user", content });

/** For a case that needs this many messages in one conversation. */
export const holding = (count: number): Need<LogShape> => ({
  name: `no window, or one of at least ${count}`,
  met: ({ window = count }) => window >= count,
});

/** A dialogue whose texts sort in another order than they are said. */
export function dialogue(count: number): LogMessage[] {
  return range(count).map((at) => ({
    role: at % 2 === 0 ? "user" : "assistant",
    content: `${"zqa"[at % 3]} message ${at + 1}`,
  }));
}

/** Roles and contents alone. */
export async function read(
  t: Check<LogShape>,
  log: FrameworkLog,
  id: string,
  ...options: [(LogPlace & { last?: number })?]
): Promise<LogMessage[]> {
  const all = await t.resolves(() => log.read(id, ...options), "The conversation can be read");
  return all.map(({ role, content }) => ({ role, content }));
}

/** With a window, older messages may be missing. */
export function expectNewest(
  t: Check<LogShape>,
  held: readonly LogMessage[],
  all: readonly LogMessage[],
  promise: string,
): void {
  t.equal(held, all.slice(-Math.max(held.length, t.capabilities.window ?? Infinity)), promise);
}

export function appendRace(
  add = (log: FrameworkLog, id: string, one: LogMessage): unknown => log.append(id, [one]),
): Race<LogShape> {
  return async (t, handle) => {
    const messages = dialogue(10);
    const texts = (list: LogMessage[]): unknown[] => list.map(({ content }) => content).sort();
    for (const round of ROUNDS) {
      const id = `chat${round}`;
      // The first round races to create the conversation, the others to extend one.
      const earlier = round === 0 ? [] : [said("earlier")];
      if (round > 0) await handle(0).append(id, earlier);
      const append = async (n: number): Promise<unknown> =>
        add(handle(n), id, { ...(messages[n] as LogMessage) });
      await t.resolves(() => together(append, messages.length), "Concurrent appends succeed");
      const held = await read(t, handle(round), id);
      t.equal(texts(held), texts([...earlier, ...messages]), "Each message is there once");
    }
  };
}
