import {
  usageInboxMethods as methods,
  type Page,
  type PageOptions,
  parseArguments,
  replayUsageEvent,
  type Scope,
  type UsageEvent,
  type UsageInbox,
} from "@portproof/core";
import { sortedPage } from "../stores/paging.js";
import { ScopedMap } from "../stores/scoped-map.js";

/** Both readers give the oldest event first. */
export class InMemoryUsageInbox implements UsageInbox {
  readonly #history = new ScopedMap<UsageEvent>();
  readonly #pending = new ScopedMap<UsageEvent>();

  async deliver(scope: Scope, event: UsageEvent): Promise<{ replayed: boolean }> {
    [scope, event] = parseArguments(methods.deliver, { scope, event });
    const stored = this.#history.get(scope, event.id);
    if (stored) return replayUsageEvent(stored, event);
    this.#history.set(scope, event.id, event);
    this.#pending.set(scope, event.id, event);
    return { replayed: false };
  }

  async acknowledge(scope: Scope, ids: readonly string[]): Promise<void> {
    [scope, ids] = parseArguments(methods.acknowledge, { scope, ids });
    for (const id of ids) this.#pending.delete(scope, id);
  }

  async history(scope: Scope, options?: PageOptions): Promise<Page<UsageEvent>> {
    return read(this.#history, scope, options);
  }

  async pending(scope: Scope, options?: PageOptions): Promise<Page<UsageEvent>> {
    return read(this.#pending, scope, options);
  }
}

function read(
  events: ScopedMap<UsageEvent>,
  scope: Scope,
  options?: PageOptions,
): Page<UsageEvent> {
  const [owner, page] = parseArguments(methods.history, { scope, options });
  return sortedPage(events.values(owner), page, ({ at, id }) => [at, id], "ascending");
}
