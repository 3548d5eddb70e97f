import { connect } from "@lancedb/lancedb";
import { sqlFilter } from "@portproof/bridges";
import { Field, FixedSizeList, Float32, Schema, Utf8 } from "apache-arrow";
import type { Subject } from "../subject.js";

export const subject: Subject = {
  name: "LanceDB",
  from: "@lancedb/lancedb",
  contract: "vector-store",
  fixture: {
    async create({ tmpDir, dims, fields }) {
      const columns = ["id", ...fields.map(({ name }) => name)].map(
        (name) => new Field(name, new Utf8(), true),
      );
      const vectors = new Field(
        "vector",
        new FixedSizeList(dims, new Field("item", new Float32(), true)),
      );
      const table = await (await connect(tmpDir)).createEmptyTable(
        "rows",
        new Schema([...columns, vectors]),
      );
      return {
        upsert: (rows) =>
          table
            .mergeInsert("id")
            .whenMatchedUpdateAll()
            .whenNotMatchedInsertAll()
            .execute(rows.map(({ id, vector, metadata }) => ({ ...metadata, id, vector }))),
        async query({ vector, k, filter }) {
          const search = table.vectorSearch(vector).distanceType("cosine").limit(k);
          const rows = await (filter ? search.where(sqlFilter(filter)) : search).toArray();
          return rows.map(({ id, _distance }) => ({ id, score: _distance }));
        },
      };
    },
    capabilities: { score: "distance", filters: ["eq", "ne", "in", "nin", "and", "or"] },
  },
};
