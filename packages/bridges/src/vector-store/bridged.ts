import type { BridgedVectorStore, VectorRoute, VectorStore } from "@portproof/core";
import { type FilterTranslator, speller } from "../filters/translator.js";
import { traced } from "../traced.js";

/** `inner` is the framework's own object, for a fixture's `dispose` and `settle`. */
export type Bridged<Inner> = VectorStore & BridgedVectorStore & { readonly inner: Inner };

/** What a bridge makes its port from. */
export interface Way<Inner> {
  /** The framework's object. A failure shows the calls made on it. */
  store(): Inner;
  spell: ReturnType<typeof speller>;
  route: VectorRoute | undefined;
}

/** Builds the port once for the usual calls, and again for each route that a case asks for. */
export function bridged<Inner extends object>(
  inner: Inner,
  translate: FilterTranslator,
  { routes, ...promises }: { routes: (VectorRoute | false)[]; [capability: string]: unknown },
  build: (way: Way<Inner>) => BridgedVectorStore,
): Bridged<Inner> {
  const capabilities = {
    ...promises,
    nestedFilters: !translate.flat,
    routes: [translate.short && "short-filters", ...routes].filter(Boolean),
  };
  return traced(capabilities, (trace) => {
    const via = (route?: VectorRoute): BridgedVectorStore =>
      build({
        store: () => trace("store", inner),
        spell: speller(translate, route === "short-filters"),
        route,
      });
    return { ...via(), via, inner, filterNote: translate.note } as Bridged<Inner>;
  });
}

/**
 * Whether the store has a method of its own by this name, and not the one that the framework's base
 * class gives it, which throws. The base class is the farthest one that defines a `landmark`.
 */
export function hasOwnMethod(store: object, name: string, landmarks: string[]): boolean {
  let inherited: unknown;
  for (let at = Reflect.getPrototypeOf(store); at; at = Reflect.getPrototypeOf(at)) {
    const isBase = landmarks.some(Object.prototype.hasOwnProperty, at);
    if (isBase) inherited = Reflect.get(at, name);
  }
  const method: unknown = Reflect.get(store, name);
  return typeof method === "function" && method !== inherited;
}
