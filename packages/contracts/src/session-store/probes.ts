import type { SessionLoadOptions, SessionMessage, SessionStore } from "@portproof/core";
import { range } from "@portproof/probes";
import { minute, SCOPE } from "../stores/shape.js";

/** Every message has one timestamp and one content, unless told otherwise. */
export function message(id: string, fields: Partial<SessionMessage> = {}): SessionMessage {
  return { id, role: "user", content: "hello", at: minute(0), ...fields };
}

export const messages = (...ids: string[]): SessionMessage[] => ids.map((id) => message(id));

/** Ids that sort in another order than they are made. */
export const idsUpTo = (count: number): string[] =>
  range(count).map((at) => `${"zqa"[at % 3]}${at + 1}`);

export async function loadIds(
  store: SessionStore,
  sessionId: string,
  options?: SessionLoadOptions,
): Promise<string[]> {
  return (await store.load(SCOPE, sessionId, options)).map(({ id }) => id);
}

export async function listed(store: SessionStore): Promise<[string, number][]> {
  return (await store.list(SCOPE)).items.map(({ sessionId, length }) => [sessionId, length]);
}
