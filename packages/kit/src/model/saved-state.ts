/**
 * A model's state as it was at one moment. It is put back in place and never copied, since a model
 * may compare by identity: a given id, or an item that a call picked from the state.
 */
export class SavedState<State> {
  readonly #state: State;
  readonly #contents = new Map<object, object>();
  readonly #json: string;

  constructor(state: State) {
    this.#state = state;
    this.#json = JSON.stringify(state);
    this.#save(state);
  }

  restore(): State {
    for (const [holder, contents] of this.#contents) {
      if (Array.isArray(holder)) holder.length = (contents as unknown[]).length;
      for (const key of Object.keys(holder)) Reflect.deleteProperty(holder, key);
      for (const [key, value] of Object.entries(contents)) {
        const member = { value, writable: true, enumerable: true, configurable: true };
        Reflect.defineProperty(holder, key, member);
      }
    }
    return this.#state;
  }

  toJSON(): string {
    return this.#json;
  }

  #save(value: unknown): void {
    if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return;
    if (this.#contents.has(value) || "$form" in value) return;
    this.#contents.set(value, Array.isArray(value) ? [...value] : { ...value });
    for (const inner of Object.values(value)) this.#save(inner);
  }
}
