// A correct Keyv adapter over rows that every instance shares, and one mistake at a time in it.
import { setImmediate as roundTrip } from "node:timers/promises";

export class RowAdapter {
  opts = { dialect: "redis", url: "" };
  namespace = "";
  constructor(rows) {
    this.rows = rows;
  }
  on() {
    return this;
  }
  spell(key) {
    return key;
  }
  live(key) {
    const row = this.rows.get(this.spell(key));
    return row && Date.now() < row.until ? row : undefined;
  }
  keysOf(namespace) {
    return [...this.rows.keys()].filter((key) => key.startsWith(this.spell(`${namespace}:`)));
  }
  async get(key) {
    return this.live(key)?.value;
  }
  async getMany(keys) {
    return keys.map((key) => this.live(key)?.value);
  }
  async has(key) {
    return this.live(key) !== undefined;
  }
  async set(key, value, ttl = Infinity) {
    this.rows.set(this.spell(key), { key, value, until: Date.now() + ttl });
  }
  async setMany(entries) {
    for (const { key, value, ttl } of entries) await this.set(key, value, ttl);
  }
  async delete(key) {
    return this.rows.delete(this.spell(key));
  }
  async deleteMany(keys) {
    return keys.map((key) => this.rows.delete(this.spell(key))).some(Boolean);
  }
  async clear() {
    for (const key of this.keysOf(this.namespace)) this.rows.delete(key);
  }
  async *iterator(namespace) {
    for (const key of this.keysOf(namespace)) {
      const row = this.rows.get(key);
      if (row) yield [row.key, row.value];
    }
  }
}

const sound = RowAdapter.prototype;

function clearing(pick) {
  return {
    async clear() {
      for (const key of pick(this)) this.rows.delete(key);
    },
  };
}

function storing(change) {
  return {
    set(key, value, ttl) {
      return sound.set.call(this, key, ...change(value, ttl));
    },
  };
}

function batching(change) {
  return {
    async setMany(entries) {
      return sound.setMany.call(this, change(entries));
    },
  };
}

export const MISTAKES = {
  "cuts a value at 64 kB": storing((value, ttl) => [value.slice(0, 65_535), ttl]),
  "stores text as Latin-1": storing((value, ttl) => [
    Buffer.from(value, "latin1").toString("latin1"),
    ttl,
  ]),
  "takes milliseconds for seconds": storing((value, ttl) => [value, ttl && ttl * 1000]),
  "expires by a 32-bit timer": storing((value, ttl) => [value, ttl >= 2 ** 31 ? 1 : ttl]),
  "returns rows in the order of their keys": {
    getMany(keys) {
      return sound.getMany.call(this, keys.toSorted());
    },
  },
  "leaves out misses": {
    async getMany(keys) {
      return (await sound.getMany.call(this, keys)).filter(Boolean);
    },
  },
  "fails on a repeat in a batch": batching((entries) => {
    if (new Set(entries.map(({ key }) => key)).size < entries.length) throw new Error("21000");
    return entries;
  }),
  "lets the first entry of a key win": batching((entries) => entries.toReversed()),
  "drops the times of a batch": batching((entries) => entries.map(({ ttl: _, ...rest }) => rest)),
  "cuts keys at 255": { spell: (key) => key.slice(0, 255) },
  "lower-cases keys": { spell: (key) => key.toLowerCase() },
  "maps odd characters to _": { spell: (key) => key.replace(/[^\w:]/g, "_") },
  "stops a delete at an unknown key": {
    async deleteMany(keys) {
      return keys.every((key) => this.rows.delete(key));
    },
  },
  "reads no keys as all keys": {
    deleteMany(keys) {
      return keys.length > 0 ? sound.deleteMany.call(this, keys) : this.clear();
    },
  },
  "lists one page of 100": {
    async *iterator(namespace) {
      for (const key of this.keysOf(namespace).slice(0, 100)) yield [key, this.rows.get(key).value];
    },
  },
  "clears one page of 100": clearing((it) => it.keysOf(it.namespace).slice(0, 100)),
  "clears by name with no separator": clearing(({ rows, namespace }) =>
    [...rows.keys()].filter((key) => key.startsWith(namespace)),
  ),
  "clears the whole backend": clearing(({ rows }) => [...rows.keys()]),
  "ignores expiry in has": {
    async has(key) {
      return this.rows.has(key);
    },
  },
  "keeps the old time on a rewrite": {
    async set(key, value, ttl = Infinity) {
      this.rows.set(key, { key, value, until: this.live(key)?.until ?? Date.now() + ttl });
    },
  },
  "ignores a second write of a key": {
    async set(key, value, ttl) {
      if (!this.live(key)) await sound.set.call(this, key, value, ttl);
    },
  },
  "looks up and then inserts": {
    async set(key, value, ttl) {
      const found = this.live(key);
      await roundTrip();
      if (!found && this.live(key)) throw new Error("23505");
      await sound.set.call(this, key, value, ttl);
    },
  },
  "reads the file, waits and writes it back": {
    async set(key, value, ttl) {
      const before = this.keysOf(this.namespace).map((one) => [one, this.rows.get(one)]);
      await roundTrip();
      for (const one of this.keysOf(this.namespace)) this.rows.delete(one);
      for (const [one, row] of before) this.rows.set(one, row);
      await sound.set.call(this, key, value, ttl);
    },
  },
};
