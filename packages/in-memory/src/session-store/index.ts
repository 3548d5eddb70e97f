import {
  type Clock,
  type CopySurface,
  copySurfaceMethods,
  type ErasureSelector,
  messagesToAppend,
  sessionStoreMethods as methods,
  type Page,
  type PageOptions,
  parseArguments,
  type Scope,
  type SessionAppendOptions,
  type SessionLoadOptions,
  type SessionMessage,
  type SessionStore,
  type SessionSummary,
  scopeKey,
  sessionPosition,
  systemClock,
} from "@portproof/core";
import { jsonCopy } from "../stores/json-copy.js";
import { checkOptions } from "../stores/options.js";
import { ScopedMap } from "../stores/scoped-map.js";
import { pageOf, SortedRows } from "../stores/sorted-rows.js";

interface Session {
  summary?: SessionSummary;
  messages: SessionMessage[];
  /** Message id → its place, from 1. */
  places: Map<string, number>;
}

export class InMemorySessionStore implements SessionStore, CopySurface {
  readonly name = "sessions";
  readonly #sessions = new ScopedMap<Session>();
  readonly #summaries = new SortedRows(sessionPosition, "descending");
  readonly #clock: Clock;

  constructor(options: { clock?: Clock } = {}) {
    const { clock = systemClock } = checkOptions(options);
    this.#clock = clock;
  }

  async append(
    scope: Scope,
    sessionId: string,
    messages: readonly SessionMessage[],
    options?: SessionAppendOptions,
  ): Promise<{ length: number }> {
    [scope, sessionId, messages, options] = parseArguments(methods.append, {
      scope,
      sessionId,
      messages,
      options,
    });
    const session: Session = this.#sessions.get(scope, sessionId) ?? {
      messages: [],
      places: new Map(),
    };
    const { places } = session;
    const added = messagesToAppend(
      { length: places.size, has: (id) => places.has(id) },
      messages,
      options,
    );
    if (added.length > 0) {
      for (const message of added) places.set(message.id, session.messages.push(message));
      const summary = {
        sessionId,
        updatedAt: this.#clock.now().toISOString(),
        length: places.size,
      };
      this.#sessions.set(scope, sessionId, { ...session, summary });
      this.#summaries.delete(scopeKey(scope), session.summary);
      this.#summaries.add(scopeKey(scope), summary);
    }
    return { length: places.size };
  }

  async load(
    scope: Scope,
    sessionId: string,
    options?: SessionLoadOptions,
  ): Promise<SessionMessage[]> {
    const [, , { last, after, limit }] = parseArguments(methods.load, {
      scope,
      sessionId,
      options,
    });
    const { messages = [], places } = this.#sessions.get(scope, sessionId) ?? {};
    const { length } = messages;
    const from =
      after === undefined ? Math.max(0, length - (last ?? length)) : (places?.get(after) ?? length);
    return jsonCopy(messages.slice(from, from + (limit ?? length)));
  }

  async list(scope: Scope, options?: PageOptions): Promise<Page<SessionSummary>> {
    const [, page] = parseArguments(methods.list, { scope, options });
    return pageOf(this.#summaries, scopeKey(scope), page);
  }

  async delete(scope: Scope, sessionId: string): Promise<void> {
    this.#delete(...parseArguments(methods.delete, { scope, sessionId }));
  }

  async erase(scope: Scope, selector: ErasureSelector): Promise<number> {
    parseArguments(copySurfaceMethods.erase, { scope, selector });
    if (selector.kind === "episodes") return 0;
    if (selector.kind === "sessions")
      return selector.ids.filter((id) => this.#delete(scope, id)).length;
    this.#summaries.clear(scopeKey(scope));
    return this.#sessions.clear(scope);
  }

  #delete(scope: Scope, sessionId: string): boolean {
    this.#summaries.delete(scopeKey(scope), this.#sessions.get(scope, sessionId)?.summary);
    return this.#sessions.delete(scope, sessionId);
  }
}
