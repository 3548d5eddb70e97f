import {
  type Clock,
  type KeyValueEntry,
  type KeyValueStore,
  keyValueStoreMethods as methods,
  parseArguments,
  systemClock,
} from "@portproof/core";
import { checkOptions } from "../stores/options.js";

interface Held {
  value: unknown;
  expiresAt: number;
}

/**
 * Holds JSON values and bytes. It has no bound on its size, and frees expired entries as it is
 * written to.
 */
export class InMemoryKeyValueStore implements KeyValueStore {
  readonly #held = new Map<string, Held>();
  readonly #clock: Clock;
  #writesUntilSweep = 0;

  constructor(options: { clock?: Clock } = {}) {
    this.#clock = checkOptions(options).clock ?? systemClock;
  }

  async getMany(keys: string[]): Promise<unknown[]> {
    const [asked] = parseArguments(methods.getMany, { keys });
    return asked.map((key) => structuredClone(this.#live(key)?.value));
  }

  async setMany(entries: KeyValueEntry[]): Promise<void> {
    this.#write(...parseArguments(methods.setMany, { entries }));
  }

  async deleteMany(keys: string[]): Promise<void> {
    for (const key of parseArguments(methods.deleteMany, { keys })[0]) this.#held.delete(key);
  }

  async get(key: string): Promise<unknown> {
    return structuredClone(this.#live(...parseArguments(methods.get, { key }))?.value);
  }

  async set(entry: KeyValueEntry): Promise<void> {
    this.#write(parseArguments(methods.set, { entry }));
  }

  async delete(key: string): Promise<void> {
    this.#held.delete(...parseArguments(methods.delete, { key }));
  }

  async has(key: string): Promise<boolean> {
    return this.#live(...parseArguments(methods.has, { key })) !== undefined;
  }

  async hasMany(keys: string[]): Promise<boolean[]> {
    const [asked] = parseArguments(methods.hasMany, { keys });
    return asked.map((key) => this.#live(key) !== undefined);
  }

  async *keys(prefix?: string): AsyncGenerator<string> {
    const [start = ""] = parseArguments(methods.keys, { prefix });
    // A copy, so that a caller who writes a key for each one that it sees comes to an end.
    for (const key of [...this.#held.keys()]) {
      if (key.startsWith(start) && this.#live(key)) yield key;
    }
  }

  async *entries(): AsyncGenerator<[string, unknown]> {
    for (const key of [...this.#held.keys()]) {
      const held = this.#live(key);
      if (held) yield [key, structuredClone(held.value)];
    }
  }

  async clear(): Promise<void> {
    this.#held.clear();
  }

  #live(key: string, now = this.#clock.now().getTime()): Held | undefined {
    const held = this.#held.get(key);
    if (held && now < held.expiresAt) return held;
    this.#held.delete(key);
    return undefined;
  }

  #write(entries: readonly KeyValueEntry[]): void {
    const now = this.#clock.now().getTime();
    for (const { key, value, ttlMs = Infinity } of entries) {
      this.#held.set(key, { value, expiresAt: now + ttlMs });
    }
    // Frees what has expired and is never read again, at a constant cost for each write.
    this.#writesUntilSweep -= entries.length;
    if (this.#writesUntilSweep > 0) return;
    for (const key of this.#held.keys()) this.#live(key, now);
    this.#writesUntilSweep = this.#held.size;
  }
}
