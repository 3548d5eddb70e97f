import { z } from "zod";
import { PortError } from "../common/errors.js";
import type { MethodSchemas } from "../common/schemas.js";
import { type StoredJson, storedJsonSchema } from "../stores/json.js";
import {
  type Page,
  type PageOptions,
  type PagePosition,
  pageFields,
  pageLimitSchema,
  pageSchema,
} from "../stores/paging.js";
import {
  instantSchema,
  type Scope,
  STORE_LIMITS,
  scopeSchema,
  storeIdSchema,
} from "../stores/schemas.js";

export interface SessionMessage {
  /** Unique within its session. */
  id: string;
  role: string;
  content: StoredJson;
  /** The caller's. It plays no part in the order. */
  at: string;
  toolCalls?: StoredJson[] | undefined;
  /** On a tool's result: the call that it answers. */
  toolCallId?: string | undefined;
  metadata?: StoredJson | undefined;
}

export interface SessionAppendOptions {
  /** Rejects with `conflict` unless the session holds exactly this many messages. */
  expectedLength?: number | undefined;
}

export interface SessionLoadOptions {
  /** The newest n. It goes with neither of the others. */
  last?: number | undefined;
  /** Starts after the message with this id. An unknown id gives nothing. */
  after?: string | undefined;
  /** Without it, `after` gives all the rest. */
  limit?: number | undefined;
}

export interface SessionSummary {
  sessionId: string;
  length: number;
  /** When a message was last added, by the store's clock. */
  updatedAt: string;
}

/**
 * An agent's conversations.
 *
 * - The first message under an id stands, also within one batch.
 * - A batch of known ids alone is a replay, whatever its `expectedLength`. An empty batch is none.
 * - A replay, an empty append and a conflict leave `updatedAt` and the length as they were.
 * - A deleted or erased session can be used again, from length 0.
 * - Under `erasable`, it has a `name`, and `erase(scope, selector)` resolves to the number of
 *   sessions removed, or to `undefined`. A selector of episodes removes none.
 */
export interface SessionStore {
  /** Adds the messages whose ids are new, as one block, and gives the session's length. */
  append(
    scope: Scope,
    sessionId: string,
    messages: readonly SessionMessage[],
    options?: SessionAppendOptions,
  ): Promise<{ length: number }>;
  /** Oldest first. With no option, the whole session. */
  load(scope: Scope, sessionId: string, options?: SessionLoadOptions): Promise<SessionMessage[]>;
  /** The latest activity first. */
  list(scope: Scope, options?: PageOptions): Promise<Page<SessionSummary>>;
  /** Removes the session with its messages. */
  delete(scope: Scope, sessionId: string): Promise<unknown>;
}

const count = z.int().min(0);
const message = z.strictObject({
  id: storeIdSchema,
  role: storeIdSchema,
  content: storedJsonSchema,
  at: instantSchema,
  toolCalls: z.array(storedJsonSchema).max(STORE_LIMITS.batch).optional(),
  toolCallId: storeIdSchema.optional(),
  metadata: storedJsonSchema.optional(),
});
const loadOptions = z
  .strictObject({ last: pageLimitSchema, after: storeIdSchema, limit: pageLimitSchema })
  .partial()
  .refine(({ last, after, limit }) => last === undefined || (after ?? limit) === undefined, {
    path: ["last"],
    message: "cannot be combined with after or limit",
  });

export const sessionStoreMethods = {
  append: {
    params: z.tuple([
      scopeSchema,
      storeIdSchema,
      z.array(message).max(STORE_LIMITS.batch),
      z.strictObject({ expectedLength: count.optional() }).prefault({}),
    ]),
    result: z.looseObject({ length: count }),
  },
  load: {
    params: z.tuple([scopeSchema, storeIdSchema, loadOptions.prefault({})]),
    result: z.array(message.loose()),
  },
  list: {
    params: z.tuple([
      scopeSchema,
      z.strictObject(pageFields(z.tuple([instantSchema, storeIdSchema]))).prefault({}),
    ]),
    result: pageSchema(
      z.looseObject({ sessionId: storeIdSchema, length: count, updatedAt: instantSchema }),
    ),
  },
  delete: { params: z.tuple([scopeSchema, storeIdSchema]), result: z.unknown() },
} satisfies MethodSchemas<SessionStore>;

/** A session's position, for `toPage`. */
export function sessionPosition({ updatedAt, sessionId }: SessionSummary): PagePosition {
  return [updatedAt, sessionId];
}

/** The messages that an append adds, or a thrown `conflict`. `session` is `{ length, has(id) }`. */
export function messagesToAppend(
  session: { length: number; has(id: string): boolean },
  messages: readonly SessionMessage[],
  { expectedLength = session.length }: SessionAppendOptions,
): SessionMessage[] {
  const seen = new Set<string>();
  const added = messages.filter(({ id }) => !session.has(id) && !seen.has(id) && seen.add(id));
  const isReplay = messages.length > 0 && added.length === 0;
  if (isReplay || expectedLength === session.length) return added;
  throw new PortError(
    "conflict",
    `The session holds ${session.length} messages, not ${expectedLength}.`,
  );
}
