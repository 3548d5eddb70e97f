import { mongoFilter } from "@portproof/bridges";
import { LocalIndex } from "vectra";
import { ALL, type Subject, TYPES } from "../subject.js";

export const subject: Subject = {
  name: "Vectra LocalIndex",
  from: "vectra",
  contract: "vector-store",
  fixture: {
    async create({ tmpDir }) {
      const index = new LocalIndex(`${tmpDir}/index`);
      await index.createIndex();
      const update = async (work: () => Promise<unknown>): Promise<void> => {
        await index.beginUpdate();
        await work();
        await index.endUpdate();
      };
      return {
        upsert: (rows) =>
          update(async () => {
            for (const row of rows) await index.upsertItem(row);
          }),
        query: async ({ vector, k, filter }) =>
          (await index.queryItems(vector, "", k, filter && mongoFilter(filter))).map(
            ({ item, score }) => ({ ...item, score }),
          ),
        delete: (ids) =>
          update(async () => {
            for (const id of ids) await index.deleteItem(id);
          }),
      };
    },
    capabilities: { filters: ALL, valueTypes: TYPES, metadata: true },
  },
};
