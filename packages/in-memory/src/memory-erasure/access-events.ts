import {
  type AccessEvent,
  type AccessEvents,
  accessEventPosition,
  accessEventsMethods as methods,
  type Page,
  type PageOptions,
  parseArguments,
  type Scope,
} from "@portproof/core";
import { sortedPage } from "../stores/paging.js";
import { ScopedMap } from "../stores/scoped-map.js";

export class InMemoryAccessEvents implements AccessEvents {
  readonly #events = new ScopedMap<AccessEvent>();

  async record(scope: Scope, event: AccessEvent): Promise<void> {
    [scope, event] = parseArguments(methods.record, { scope, event });
    if (!this.#events.get(scope, event.id)) this.#events.set(scope, event.id, event);
  }

  async list(scope: Scope, options?: PageOptions): Promise<Page<AccessEvent>> {
    const [, page] = parseArguments(methods.list, { scope, options });
    return sortedPage(this.#events.values(scope), page, accessEventPosition, "descending");
  }
}
