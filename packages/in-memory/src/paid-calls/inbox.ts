import {
  usageInboxMethods as methods,
  type Page,
  type PageOptions,
  type PagePosition,
  parseArguments,
  type Scope,
  scopeKey,
  type UsageEvent,
  type UsageInbox,
} from "@portproof/core";
import { replayUsageEvent } from "@portproof/core/internal";
import { ScopedMap } from "../stores/scoped-map.js";
import { pageOf, SortedRows } from "../stores/sorted-rows.js";

const positionOf = ({ at, id }: UsageEvent): PagePosition => [at, id];

/** Both readers give the oldest event first. */
export class InMemoryUsageInbox implements UsageInbox {
  readonly #byId = new ScopedMap<UsageEvent>();
  readonly #history = new SortedRows(positionOf, "ascending");
  readonly #pending = new SortedRows(positionOf, "ascending");

  async deliver(scope: Scope, event: UsageEvent): Promise<{ replayed: boolean }> {
    [scope, event] = parseArguments(methods.deliver, { scope, event });
    const stored = this.#byId.get(scope, event.id);
    if (stored) return replayUsageEvent(stored, event);
    this.#byId.set(scope, event.id, event);
    this.#history.add(scopeKey(scope), event);
    this.#pending.add(scopeKey(scope), event);
    return { replayed: false };
  }

  async acknowledge(scope: Scope, ids: readonly string[]): Promise<void> {
    [scope, ids] = parseArguments(methods.acknowledge, { scope, ids });
    for (const id of ids) this.#pending.delete(scopeKey(scope), this.#byId.get(scope, id));
  }

  async history(scope: Scope, options?: PageOptions): Promise<Page<UsageEvent>> {
    return read(this.#history, scope, options);
  }

  async pending(scope: Scope, options?: PageOptions): Promise<Page<UsageEvent>> {
    return read(this.#pending, scope, options);
  }
}

function read(
  events: SortedRows<UsageEvent>,
  scope: Scope,
  options?: PageOptions,
): Page<UsageEvent> {
  const [owner, page] = parseArguments(methods.history, { scope, options });
  return pageOf(events, scopeKey(owner), page);
}
