import { z } from "zod";
import { STORE_LIMITS } from "./schemas.js";

export interface PageOptions {
  /** 100 by default, and at most 1,000. */
  limit?: number | undefined;
  /** From the page before. */
  cursor?: string | undefined;
}

export interface Page<Item> {
  items: Item[];
  /** Continues the list. Absent once nothing follows. */
  cursor?: string | undefined;
}

/** A row's place in a list's total order, such as its time and then its id. */
export type PagePosition = readonly (string | number)[];

const CURSOR_VERSION = 1;

export const pageLimitSchema = z.int().min(0).max(STORE_LIMITS.page);

function decode(cursor: string): unknown[] {
  try {
    return [...JSON.parse(Buffer.from(cursor, "base64url").toString())];
  } catch {
    return [];
  }
}

/**
 * The `limit` and `cursor` fields of a list's options, to spread into its schema. Parsing fills in
 * the default limit, and turns the cursor into the position of the last row that was seen.
 */
export function pageFields<Position extends PagePosition>(
  position: z.ZodType<Position>,
): { limit: z.ZodDefault<z.ZodInt>; cursor: z.ZodOptional<z.ZodType<Position, string>> } {
  const cursor = z.string().transform((text, context) => {
    const [version, ...parts] = decode(text);
    const parsed = position.safeParse(parts);
    if (version === CURSOR_VERSION && parsed.success) return parsed.data;
    const message =
      typeof version === "number" && version > CURSOR_VERSION
        ? `has cursor format ${version}, and this release reads ${CURSOR_VERSION}`
        : "is not a cursor of this list";
    context.addIssue(message);
    return z.NEVER;
  });
  return { limit: pageLimitSchema.default(STORE_LIMITS.defaultPage), cursor: cursor.optional() };
}

export function pageSchema<Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> {
  return z.looseObject({ items: z.array(item), cursor: z.string().optional() });
}

/** Makes a page of the rows that follow the cursor. Fetch `limit + 1`, so that it can see the end. */
export function toPage<Item>(
  rows: readonly Item[],
  limit: number,
  positionOf: (row: Item) => PagePosition,
): Page<Item> {
  const items = rows.slice(0, limit);
  const last = items.at(-1);
  if (last === undefined || rows.length <= limit) return { items };
  const position = JSON.stringify([CURSOR_VERSION, ...positionOf(last)]);
  return { items, cursor: Buffer.from(position).toString("base64url") };
}
