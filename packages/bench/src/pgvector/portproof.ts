import { migrate, PostgresVectorStore, vectorStoreHnswMigrations } from "@portproof/postgres";
import type { OpenContender } from "./contender.js";
import { DIMS, K } from "./data.js";

export const open: OpenContender = async (database) => {
  let store = new PostgresVectorStore({ ...database, dims: DIMS });
  return {
    write: (rows) => store.upsert(rows),
    async query(vector, value) {
      const filter = value === undefined ? undefined : ({ op: "eq", key: "group", value } as const);
      return (await store.query({ vector, k: K, filter })).map(({ id }) => id);
    },
    async index() {
      await migrate(database, [vectorStoreHnswMigrations(DIMS)]);
      store = new PostgresVectorStore({ ...database, dims: DIMS, recall: "approximate" });
    },
  };
};
