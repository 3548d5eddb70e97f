// Stores in which one row, or one write, spoils a call that is about others.
import type { vectorStoreContract } from "@portproof/contracts";
import type { Mutant } from "@portproof/kit";
import { codedError, roundTrip } from "../shared/faults.js";
import type { ShapeOf } from "../shared/specimens.js";
import { wideFixture } from "./wide-store.js";

export const neighbourMutants: Mutant<ShapeOf<typeof vectorStoreContract>>[] = [
  {
    breaks: "VEC-05",
    name: "casts-every-row",
    mistake: "casts the value of every row to a number",
    fixture: wideFixture((sound) => ({
      matches(filter, row) {
        const { key, value } = Object(filter);
        if (typeof value === "number" && typeof row.metadata[key] === "string")
          throw codedError("22P02");
        return sound.matches(filter, row);
      },
    })),
  },
  {
    breaks: "VEC-29",
    name: "drops-its-list-of-ids",
    mistake: "reads its list of ids, and then drops the list",
    fixture: wideFixture((sound) => {
      const listed = new Set<string>();
      return {
        async upsert(rows) {
          const copy = structuredClone(rows);
          await roundTrip();
          for (const { id } of copy) listed.add(id);
          return sound.upsert(copy);
        },
        async clear() {
          const ids = [...listed];
          await roundTrip();
          listed.clear();
          await sound.delete(ids);
        },
      };
    }),
  },
];
