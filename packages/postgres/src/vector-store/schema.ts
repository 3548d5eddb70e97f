import { customType, index, integer, jsonb, pgTable, primaryKey } from "drizzle-orm/pg-core";
import { exactText } from "../database/columns.js";

// drizzle's own vector column demands one width, and collections differ in theirs.
const anyWidthVector = customType<{ data: number[]; driverData: string }>({
  dataType: () => "vector",
  toDriver: (vector) => JSON.stringify(vector),
  fromDriver: (text) => JSON.parse(text),
});

export const vectorCollections = pgTable("vector_collections", {
  name: exactText("name").primaryKey(),
  dims: integer("dims").notNull(),
});

export const vectorRows = pgTable(
  "vector_rows",
  {
    collection: exactText("collection").notNull(),
    id: exactText("id").notNull(),
    dims: integer("dims").notNull(),
    metadata: jsonb("metadata").notNull(),
    embedding: anyWidthVector("embedding").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.collection, table.id] }),
    index("vector_rows_by_metadata").using("gin", table.metadata.op("jsonb_path_ops")),
  ],
);
