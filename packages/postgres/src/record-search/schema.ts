import { sql } from "drizzle-orm";
import { customType, index, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { exactText } from "../database/columns.js";

export const WIDTHS = [384, 768, 1024, 1536, 3072] as const;

/** HNSW indexes a `vector` up to this width. Wider ones are indexed as `halfvec`. */
export const MAX_INDEXED_WIDTH = 2000;

const tsvector = customType<{ data: string }>({ dataType: () => "tsvector" });

// drizzle's own came late: importing it would fail before an old release could be named as the cause.
const vector = customType<{ data: string; config: { dimensions: number } }>({
  dataType: (config) => `vector(${config?.dimensions})`,
});

function recordsTable(dimensions: number) {
  const name = `search_records_${dimensions}`;
  return pgTable(
    name,
    {
      scope: exactText("scope").notNull(),
      tenant: exactText("tenant").notNull(),
      kind: exactText("kind").notNull(),
      name: exactText("name").notNull(),
      modelId: exactText("model_id").notNull(),
      title: text("title"),
      textHash: text("text_hash").notNull(),
      terms: text("terms").notNull(),
      words: tsvector("words").generatedAlwaysAs(sql`to_tsvector('simple', terms)`),
      embedding: vector("embedding", { dimensions }),
    },
    (table) => [
      primaryKey({ columns: [table.scope, table.tenant, table.kind, table.name, table.modelId] }),
      index(`${name}_words`).using("gin", table.words),
    ],
  );
}

export type RecordsTable = ReturnType<typeof recordsTable>;

export const recordTables: ReadonlyMap<number, RecordsTable> = new Map(
  WIDTHS.map((width) => [width, recordsTable(width)]),
);
