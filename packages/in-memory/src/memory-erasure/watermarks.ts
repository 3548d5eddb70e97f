import {
  type DerivedWrite,
  type ErasureSelector,
  type ErasureWatermarks,
  erasureWatermarksMethods as methods,
  parseArguments,
  refuseIfErased,
  type Scope,
  watermarkTargets,
} from "@portproof/core";
import { ScopedMap } from "../stores/scoped-map.js";

/** Give the same instance to the episode store, the profile store and the eraser. */
export class InMemoryWatermarks implements ErasureWatermarks {
  readonly #marks = new ScopedMap<string>();

  async raise(scope: Scope, selector: ErasureSelector, at: string): Promise<void> {
    [scope, selector, at] = parseArguments(methods.raise, { scope, selector, at });
    for (const target of watermarkTargets(selector)) {
      if (at > (this.#marks.get(scope, target) ?? "")) this.#marks.set(scope, target, at);
    }
  }

  async get(scope: Scope, selector: ErasureSelector): Promise<string | undefined> {
    parseArguments(methods.get, { scope, selector });
    return this.#latest(scope, watermarkTargets(selector));
  }

  /** Synchronous, so that no erasure can come between a store's check and its write. */
  guard(scope: Scope, targets: readonly string[], { derivedAt }: DerivedWrite): void {
    if (derivedAt !== undefined) refuseIfErased(derivedAt, this.#latest(scope, targets));
  }

  #latest(scope: Scope, targets: readonly string[]): string | undefined {
    return targets
      .flatMap((target) => this.#marks.get(scope, target) ?? [])
      .sort()
      .at(-1);
  }
}
