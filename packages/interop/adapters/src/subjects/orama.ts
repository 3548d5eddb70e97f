import { create, removeMultiple, search, upsertMultiple } from "@orama/orama";
import { oramaFilter } from "@portproof/bridges";
import { type Subject, TYPES } from "../subject.js";

export const subject: Subject = {
  name: "Orama",
  from: "@orama/orama",
  contract: "vector-store",
  fixture: {
    create({ dims, fields }) {
      // A `string` property is matched by word, and an `enum` exactly.
      const columns = fields.map(({ name, type }) => [name, type === "string" ? "enum" : type]);
      const db = create({ schema: { ...Object.fromEntries(columns), vector: `vector[${dims}]` } });
      return {
        upsert: async (rows) =>
          upsertMultiple(
            db,
            rows.map(({ id, vector, metadata }) => ({ ...metadata, id, vector })),
          ),
        async query({ vector, k, filter }) {
          const where = filter && { where: oramaFilter(filter) };
          const request = {
            mode: "vector",
            vector: { value: vector, property: "vector" },
            similarity: -1,
            limit: k,
            ...where,
          };
          return (await search(db, request as never)).hits;
        },
        delete: async (ids) => removeMultiple(db, ids),
      };
    },
    capabilities: { filters: ["eq", "and", "or"], valueTypes: TYPES },
  },
};
