import type { vectorStoreContract } from "@portproof/contracts";
import { dotProduct } from "@portproof/core/internal";
import type { Variant } from "@portproof/kit";
import { codedError } from "../shared/faults.js";
import type { ShapeOf } from "../shared/specimens.js";
import { HostedIndex, hostedFixture } from "./hosted.js";
import { type Capabilities, type Changes, lengthOf, missing, storeFixture } from "./store.js";
import { wideFixture } from "./wide-store.js";

type VectorVariant = Variant<ShapeOf<typeof vectorStoreContract>>;

function variant(name: string, capabilities: Capabilities, changes: Changes): VectorVariant {
  return { name, fixture: storeFixture(changes, capabilities) };
}

export const variants: VectorVariant[] = [
  { name: "hosted", fixture: hostedFixture(new HostedIndex()) },
  variant(
    "l2-distance-refusing-repeats",
    { metric: "l2", score: "distance", ids: "uuid", repeatedId: "refuse" },
    (sound) => ({
      score: (query, { vector }) =>
        -Math.fround(lengthOf(vector.map((value, at) => value - Number(query[at])))),
      query: async (request) =>
        (await sound.query(request)).map((hit) => ({ ...hit, score: -Number(hit.score) })),
      async upsert(rows) {
        const fresh = new Set(rows.map(({ id }) => id).filter((id) => !sound.table.has(id)));
        if (fresh.size < rows.length) throw codedError("already_exists");
        await sound.upsert(rows);
      },
    }),
  ),
  variant(
    "dot-product-assigning-ids",
    { metric: "dot", ids: "assigned", dims: 3, valueTypes: ["number"] },
    (sound) => ({
      score: (query, row) => dotProduct(query, row.vector),
      async upsert(rows) {
        const named = rows.map((row) => ({ ...row, id: crypto.randomUUID() }));
        await sound.upsert(named);
        return named.map(({ id }) => id);
      },
    }),
  ),
  variant(
    "appending-with-equality-only",
    {
      repeatedId: "append",
      filters: ["eq"],
      valueTypes: ["string"],
      delete: false,
      deleteWhere: false,
      strict: false,
    },
    (sound) => ({
      put: (row) => sound.table.set(String(sound.table.size), row),
      checkVector: (vector) =>
        (vector.length === sound.dims && lengthOf(vector) === 0) || sound.checkVector(vector),
      score: (query, row) => sound.score(query, row) || 0,
      checkFilter(filter) {
        if (filter.op !== "eq" || /\W/.test(Object(filter).key)) throw new Error("not supported");
      },
    }),
  ),
  variant("approximate-with-sql-nulls", { recall: "approximate" }, (sound) => {
    let seen = 0;
    return {
      matches: (filter, row) =>
        ("filters" in filter || Object.hasOwn(row.metadata, Object(filter).key)) &&
        sound.matches(filter, row),
      query: async (request) => (await sound.query(request)).filter(() => ++seen % 23 > 0),
    };
  }),
  variant("finds-nine-in-ten", { recall: "approximate", strict: false }, missing(0.1)),
  {
    // It takes the other side of each choice that the reference makes.
    name: "wide-replacing-and-folding-case",
    fixture: wideFixture(
      (sound) => ({
        changed: (row, change) => ({ ...row, ...change }),
        matches(filter, row) {
          if (filter.op === "isNull") return (row.metadata[Object(filter).key] ?? null) === null;
          if (filter.op !== "contains") return sound.matches(filter, row);
          const stored = row.metadata[Object(filter).key];
          return (
            typeof stored === "string" && stored.toLowerCase().includes(filter.value.toLowerCase())
          );
        },
        get: async (ids) => (await sound.get(ids)).reverse(),
        put: (row) => sound.put({ ...row, text: row.text?.replaceAll("\0", "").toWellFormed() }),
      }),
      { update: "replace", containsCase: "insensitive", anyText: true },
    ),
  },
];
