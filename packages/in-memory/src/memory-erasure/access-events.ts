import {
  type AccessEvent,
  type AccessEvents,
  accessEventPosition,
  accessEventsMethods as methods,
  type Page,
  type PageOptions,
  parseArguments,
  type Scope,
  scopeKey,
} from "@portproof/core";
import { ScopedMap } from "../stores/scoped-map.js";
import { pageOf, SortedRows } from "../stores/sorted-rows.js";

export class InMemoryAccessEvents implements AccessEvents {
  readonly #events = new ScopedMap<AccessEvent>();
  readonly #newestFirst = new SortedRows(accessEventPosition, "descending");

  async record(scope: Scope, event: AccessEvent): Promise<void> {
    [scope, event] = parseArguments(methods.record, { scope, event });
    if (this.#events.get(scope, event.id)) return;
    this.#events.set(scope, event.id, event);
    this.#newestFirst.add(scopeKey(scope), event);
  }

  async list(scope: Scope, options?: PageOptions): Promise<Page<AccessEvent>> {
    const [, page] = parseArguments(methods.list, { scope, options });
    return pageOf(this.#newestFirst, scopeKey(scope), page);
  }
}
