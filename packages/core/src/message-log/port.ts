import { z } from "zod";
import { isJsonObject } from "../common/json.js";
import type { MethodSchemas } from "../common/schemas.js";
import { type StoredJson, storedJsonSchema } from "../stores/json.js";
import { STORE_LIMITS, storeIdSchema, storeTextSchema } from "../stores/schemas.js";

type JsonFields = { [key: string]: StoredJson };

export interface LogToolCall {
  id: string;
  name: string;
  arguments: JsonFields;
}

export interface LogMessage {
  /**
   * `system`, `user` or `assistant`. With the capability `tools` also `tool`; with `roles`, any.
   */
  role: string;
  /** Text, which may be empty, or parts such as `{ type: "text", text }`. */
  content: string | StoredJson[];
  /**
   * The caller's id for the message. It is kept, and is not a key: two conversations may hold one.
   */
  messageId?: string | undefined;
  /** Who spoke, or which tool answered. */
  name?: string | undefined;
  /** The calls that an assistant's message makes. */
  toolCalls?: LogToolCall[] | undefined;
  /** The call that a tool's message answers. */
  toolCallId?: string | undefined;
  /** Whatever else the caller keeps with the message. */
  extra?: JsonFields | undefined;
}

/** A chat history, as agent frameworks keep one. */
export interface MessageLog {
  /** Adds the messages to the end of the conversation, in order. */
  append(conversationId: string, messages: readonly LogMessage[]): Promise<unknown>;
  /** In append order. With `last`, only the newest that many. An unknown conversation is empty. */
  read(conversationId: string, options?: { last?: number | undefined }): Promise<LogMessage[]>;
  /** Empties that conversation, and no other. An unknown id is no error. */
  clear(conversationId: string): Promise<unknown>;
  /** Removes the newest message and gives it to one caller alone. Nothing, if there is none. */
  pop?(conversationId: string): Promise<LogMessage | undefined | null>;
}

const jsonFields = storedJsonSchema.refine(
  isJsonObject,
  "must be an object",
) as z.ZodType<JsonFields>;

const message = z.strictObject({
  role: storeIdSchema,
  content: z.union([storeTextSchema, z.array(storedJsonSchema)]),
  messageId: storeIdSchema.optional(),
  name: storeIdSchema.optional(),
  toolCalls: z
    .array(z.strictObject({ id: storeIdSchema, name: storeIdSchema, arguments: jsonFields }))
    .max(STORE_LIMITS.batch)
    .optional(),
  toolCallId: storeIdSchema.optional(),
  extra: jsonFields.optional(),
});

// A log may answer with fields of its own, and with `null` for those that a message lacks.
const stored = message.pick({ role: true, content: true }).loose();

export const messageLogMethods = {
  append: {
    params: z.tuple([storeIdSchema, z.array(message).max(STORE_LIMITS.batch)]),
    result: z.unknown(),
  },
  read: {
    params: z.tuple([
      storeIdSchema,
      z.strictObject({ last: z.int().min(0).optional() }).prefault({}),
    ]),
    result: z.array(stored),
  },
  clear: { params: z.tuple([storeIdSchema]), result: z.unknown() },
  pop: { params: z.tuple([storeIdSchema]), result: stored.nullish() },
} satisfies MethodSchemas<MessageLog>;
