import type { FrameworkLog, LogMessage, LogPlace } from "@portproof/core";
import { InMemoryMessageLog } from "@portproof/in-memory";

/** The reference, with every further call that a framework may have. */
export class FullLog implements FrameworkLog {
  readonly #places = new Map<string, LogPlace & { id: string; changedAt: number }>();
  readonly #logs = new Map<string, InMemoryMessageLog>();

  async append(id: string, messages: readonly LogMessage[], place?: LogPlace): Promise<void> {
    const [key, { length }] = [keyOf(id, place), messages];
    const entry = { ...place, id, changedAt: Date.now() };
    await this.#log(key).append(id, messages);
    if (length > 0) this.#places.set(key, entry);
  }

  read(id: string, { last, ...place }: LogPlace & { last?: number } = {}): Promise<LogMessage[]> {
    return this.#log(keyOf(id, place)).read(id, { last });
  }

  async pop(id: string): Promise<LogMessage | undefined> {
    const newest = await this.#log(keyOf(id)).pop(id);
    if ((await this.read(id, { last: 1 })).length === 0) this.#places.delete(keyOf(id));
    return newest;
  }

  async clear(id: string, { owner, branch }: LogPlace = {}): Promise<void> {
    for (const [key, one] of this.#places) {
      if (one.id !== id || one.owner !== owner || (branch && one.branch !== branch)) continue;
      this.#places.delete(key);
      this.#logs.delete(key);
    }
  }

  appendOne(id: string, message: LogMessage): Promise<void> {
    return this.append(id, [message]);
  }

  appendText(id: string, role: string, content: string): Promise<void> {
    return this.append(id, [{ role, content }]);
  }

  async conversations({ owner }: LogPlace = {}): Promise<{ id: string; changedAt: number }[]> {
    const found = [...this.#places.values()].filter((one) => one.owner === owner && !one.branch);
    return structuredClone(found);
  }

  async listBranches(id: string): Promise<string[]> {
    return [...this.#places.values()].flatMap((one) => (one.id === id && one.branch) || []);
  }

  #log(key: string): InMemoryMessageLog {
    const log = this.#logs.get(key) ?? new InMemoryMessageLog();
    this.#logs.set(key, log);
    return log;
  }
}

function keyOf(id: string, { owner, branch }: LogPlace = {}): string {
  return JSON.stringify([owner, id, branch]);
}
