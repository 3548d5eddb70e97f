import { type Scope, scopeKey } from "@portproof/core";

/** A map per scope. Reading creates nothing, and a scope that is emptied leaves nothing. */
export class ScopedMap<Value> {
  readonly #scopes = new Map<string, Map<string, Value>>();

  get(scope: Scope, key: string): Value | undefined {
    return this.#scopes.get(scopeKey(scope))?.get(key);
  }

  set(scope: Scope, key: string, value: Value): void {
    const entries = this.#scopes.get(scopeKey(scope)) ?? new Map<string, Value>();
    this.#scopes.set(scopeKey(scope), entries.set(key, value));
  }

  delete(scope: Scope, key: string): boolean {
    const entries = this.#scopes.get(scopeKey(scope));
    const found = entries?.delete(key) ?? false;
    if (entries?.size === 0) this.#scopes.delete(scopeKey(scope));
    return found;
  }

  /** Returns how many entries the scope had. */
  clear(scope: Scope): number {
    const size = this.#scopes.get(scopeKey(scope))?.size ?? 0;
    this.#scopes.delete(scopeKey(scope));
    return size;
  }

  values(scope: Scope): Value[] {
    return [...(this.#scopes.get(scopeKey(scope))?.values() ?? [])];
  }
}
