import { z } from "zod";
import { isJsonObject } from "../common/json.js";
import type { MethodSchemas } from "../common/schemas.js";
import { storedJsonSchema } from "../stores/json.js";
import { storeIdSchema as id, storeTextSchema as text } from "../stores/schemas.js";
import type { ThreadMessage, ThreadStore } from "./port.js";

const THREAD_LIMITS = { batch: 10_000 } as const;

const date = z.date().overwrite((given) => new Date(given));
const count = z.int().min(0);
const fields = storedJsonSchema.refine(isJsonObject, "must be an object") as z.ZodType<
  Record<string, unknown>
>;
const content = fields.refine(({ parts }) => Array.isArray(parts), "must have a list of parts");
const batch = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item).max(THREAD_LIMITS.batch);

// Not strict: Mastra passes further fields, which a store is free to ignore.
const thread = z.object({
  id,
  resourceId: id,
  title: text.optional(),
  metadata: fields.optional(),
  createdAt: date,
  updatedAt: date,
});

const message = z.object({
  id,
  threadId: id,
  resourceId: id.optional(),
  role: id,
  createdAt: date,
  content: content as z.ZodType as z.ZodType<ThreadMessage["content"]>,
});

const paging = z.object({
  page: count.optional(),
  perPage: z.union([count, z.literal(false)]).optional(),
  orderBy: z
    .object({
      field: z.enum(["createdAt", "updatedAt"]).optional(),
      direction: z.enum(["ASC", "DESC"]).optional(),
    })
    .optional(),
});

const dateRange = z.object({
  start: date.optional(),
  end: date.optional(),
  startExclusive: z.boolean().optional(),
  endExclusive: z.boolean().optional(),
});

const included = z.object({
  id,
  withPreviousMessages: count.optional(),
  withNextMessages: count.optional(),
});

const resource = z.object({ id, workingMemory: text.optional(), metadata: fields.optional() });
const page = z.object({
  total: count,
  page: count,
  perPage: z.union([count, z.literal(false)]),
  hasMore: z.boolean(),
});
const messages = z.object({ messages: batch(message) });

export const threadStoreMethods = {
  saveThread: { params: z.tuple([z.object({ thread })]), result: thread },
  getThreadById: {
    params: z.tuple([z.object({ threadId: id, resourceId: id.optional() })]),
    result: thread.nullable(),
  },
  updateThread: {
    params: z.tuple([thread.pick({ id: true, title: true, metadata: true })]),
    result: thread,
  },
  deleteThread: { params: z.tuple([z.object({ threadId: id })]), result: z.void() },
  listThreads: {
    params: z.tuple([
      paging.extend({
        filter: z.object({ resourceId: id.optional(), metadata: fields.optional() }).optional(),
      }),
    ]),
    result: page.extend({ threads: z.array(thread) }),
  },
  saveMessages: { params: z.tuple([messages]), result: messages },
  listMessages: {
    params: z.tuple([
      paging.extend({
        threadId: z.union([id, batch(id).min(1)]),
        resourceId: id.optional(),
        include: batch(included).optional(),
        filter: z
          .object({ metadata: fields.optional(), dateRange: dateRange.optional() })
          .optional(),
      }),
    ]),
    result: page.extend(messages.shape),
  },
  listMessagesById: { params: z.tuple([z.object({ messageIds: batch(id) })]), result: messages },
  updateMessages: {
    params: z.tuple([
      z.object({ messages: batch(message.partial().extend({ id, content: fields.optional() })) }),
    ]),
    result: z.array(message),
  },
  deleteMessages: { params: z.tuple([batch(id)]), result: z.void() },
  getResourceById: { params: z.tuple([z.object({ resourceId: id })]), result: resource.nullable() },
  updateResource: {
    params: z.tuple([resource.omit({ id: true }).extend({ resourceId: id })]),
    result: resource,
  },
} satisfies MethodSchemas<ThreadStore>;
