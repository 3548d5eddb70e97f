import { createHash } from "node:crypto";
import type { FrameworkLog, LogMessage, LogPlace } from "@portproof/core";
import { traced } from "../traced.js";
import { present } from "./handles.js";

interface SessionKey {
  projectKey: string;
  sessionId: string;
  subpath?: string;
}

type Entry = { type: string; uuid?: string; [field: string]: unknown };

export interface ClaudeSessionStoreLike {
  append(key: SessionKey, entries: Entry[]): Promise<unknown>;
  load(key: SessionKey): Promise<Entry[] | null>;
  delete?(key: SessionKey): Promise<unknown>;
  listSessions?(projectKey: string): Promise<{ sessionId: string; mtime: number }[]>;
  listSubkeys?(key: { projectKey: string; sessionId: string }): Promise<string[]>;
}

const SUBAGENT = "subagents/agent-";

function toEntry({ role, content, messageId, ...rest }: LogMessage): Entry {
  return { type: role, ...(messageId && { uuid: messageId }), message: { content }, ...rest };
}

function fromEntry({ type, uuid, message, ...rest }: Entry): LogMessage {
  return present({ ...rest, role: type, content: Object(message).content, messageId: uuid });
}

/** The SDK's session ids are UUIDs, so a store may keep them in a column of that type. */
function uuidOf(conversationId: string): string {
  const bytes = Buffer.from(conversationId);
  // A short id is spelt out, so that any handle can tell it from a listing. 0xff is never UTF-8.
  const fitted =
    bytes.length < 15
      ? Buffer.concat([bytes, Buffer.alloc(15 - bytes.length, 0xff)])
      : createHash("sha256").update(bytes).digest();
  return fitted.toString("hex").replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
}

function conversationIdOf(sessionId: string): string {
  const hex = String(sessionId).replace(/^(.{8})-(.{4})-4(.{3})-8(.{3})-(.{12})$/, "$1$2$3$4$5");
  const bytes = Buffer.from(hex, "hex");
  const id = bytes.subarray(0, bytes.indexOf(0xff)).toString();
  return uuidOf(id) === sessionId ? id : sessionId;
}

/**
 * The Claude Agent SDK's `SessionStore`. A conversation's id is a `sessionId`, spelt as a UUID. An
 * owner is a `projectKey`, and a branch the `subpath` `subagents/agent-<branch>`. A `messageId` is
 * an entry's `uuid`, which most entries lack.
 */
export function fromClaudeSessionStore(
  store: ClaudeSessionStoreLike,
  { projectKey = "project" }: { projectKey?: string } = {},
): FrameworkLog {
  const capabilities = {
    parts: true,
    tools: true,
    fields: true,
    roles: true,
    owners: true,
    branches: true,
    anyId: false,
    clear: Boolean(store.delete),
    changedAt: Boolean(store.listSessions),
  };
  const keyOf = (id: string, { owner = projectKey, branch }: LogPlace = {}): SessionKey => ({
    projectKey: owner,
    sessionId: uuidOf(id),
    ...(branch && { subpath: SUBAGENT + branch }),
  });
  return traced<FrameworkLog>(capabilities, (trace) => {
    const inner = (): Required<ClaudeSessionStoreLike> => trace("store", store) as never;
    return {
      append: async (id, all, place) => inner().append(keyOf(id, place), all.map(toEntry)),
      read: async (id, place) => ((await inner().load(keyOf(id, place))) ?? []).map(fromEntry),
      clear: async (id, place) => inner().delete(keyOf(id, place)),
      ...(store.listSessions && {
        conversations: async (place) =>
          (await inner().listSessions(place?.owner ?? projectKey)).map(({ sessionId, mtime }) => ({
            id: conversationIdOf(sessionId),
            changedAt: mtime,
          })),
      }),
      ...(store.listSubkeys && {
        listBranches: async (id) =>
          (await inner().listSubkeys(keyOf(id))).map((path) =>
            path?.startsWith(SUBAGENT) ? path.slice(SUBAGENT.length) : `the subpath ${path}`,
          ),
      }),
    };
  });
}
