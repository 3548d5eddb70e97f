import { z } from "zod";
import type { MethodSchemas } from "../common/schemas.js";
import { type StoredJson, storedJsonSchema } from "../stores/json.js";
import { STORE_LIMITS, storeIdSchema, storeTextSchema } from "../stores/schemas.js";

export interface LogMessage {
  /** The suite uses `system`, `user` and `assistant`. */
  role: string;
  /** Text, or parts such as `{ type: "text", text }`. */
  content: string | StoredJson[];
}

/** A chat history, as agent frameworks keep one. */
export interface MessageLog {
  /** Adds the messages to the end of the conversation, in order. */
  append(conversationId: string, messages: readonly LogMessage[]): Promise<unknown>;
  /** In append order. With `last`, only the newest that many. */
  read(conversationId: string, options?: { last?: number | undefined }): Promise<LogMessage[]>;
  /** Empties that conversation, and no other. */
  clear(conversationId: string): Promise<unknown>;
}

const message = z.strictObject({
  role: storeIdSchema,
  content: z.union([storeTextSchema, z.array(storedJsonSchema)]),
});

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
    result: z.array(message.loose()),
  },
  clear: { params: z.tuple([storeIdSchema]), result: z.unknown() },
} satisfies MethodSchemas<MessageLog>;
