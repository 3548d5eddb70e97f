import { fromKeyv } from "@portproof/bridges";
import type { Family, Json, Side } from "../pair.js";

export interface KeyvFamily extends Family {
  open(side: Side, namespace: string): Promise<Json>;
}

function family(
  server: Family["server"],
  beside: Record<string, string>,
  storeOf: (side: Side) => Promise<unknown>,
): KeyvFamily {
  async function open(side: Side, namespace: string): Promise<Json> {
    const { default: Keyv } = await side.load("keyv");
    return new Keyv({ store: await storeOf(side), namespace });
  }
  return {
    contract: "key-value-store",
    ...(server && { server }),
    beside: () => beside,
    open,
    fixture: async (side) => ({
      async create({ space, defer }: Json) {
        const keyv = await open(side, space);
        // Every Postgres adapter of a process shares one pool.
        if (server !== "postgres") defer(() => keyv.clear().then(() => keyv.disconnect()));
        return fromKeyv(keyv);
      },
    }),
  };
}

const adapter =
  (name: string) =>
  async ({ load, url }: Side): Promise<unknown> =>
    new (await load(name)).default(url);

export const overMap = family(undefined, {}, async () => new Map());
/** As the SQL adapters do, it reads many keys at once and leaves expiry to Keyv. */
export const overTable = family(undefined, {}, async () => {
  const rows = new Map();
  return Object.assign(rows, {
    getMany: async (keys: string[]) => keys.map((key) => rows.get(key)),
  });
});
/** With an adapter that has calls for many keys. */
export const overRedis = family("redis", { "@keyv/redis": "5.1.6" }, adapter("@keyv/redis"));
export const redis2 = family("redis", { keyv: "4.5.4" }, adapter("@keyv/redis"));
export const postgres2 = family("postgres", { keyv: "5.6.0" }, adapter("@keyv/postgres"));

export const serializer: Family = {
  contract: "key-value-store",
  beside: () => ({ keyv: "5.6.0" }),
  async fixture({ load }) {
    const { default: Keyv } = await load("keyv");
    const { defaultSerialize: serialize, defaultDeserialize: deserialize } =
      await load("@keyv/serialize");
    return {
      create: ({ space }: Json) => fromKeyv(new Keyv({ namespace: space, serialize, deserialize })),
    };
  },
};
