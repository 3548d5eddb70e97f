import type { VectorFilter, VectorStore } from "@portproof/core";
import type { FilterTranslator } from "../filters/objects.js";

/** `inner` is the framework's own object, for a fixture's `dispose` and `settle`. */
export type Bridged<Inner> = VectorStore & { readonly inner: Inner };

const TRANSLATED_DEPTH = 500;

function nestsPast(filter: VectorFilter, levels: number): boolean {
  if (!("filters" in filter)) return false;
  return levels === 0 || filter.filters.some((part) => nestsPast(part, levels - 1));
}

/** Translators recurse, and their own stack overflow must not be blamed on the store. */
export function translated(translate: FilterTranslator, filter: VectorFilter): unknown {
  if (!nestsPast(filter, TRANSLATED_DEPTH)) return translate(filter);
  // Not one of the ports' codes, so that no store's own refusal is taken for this one.
  const error = new Error(`A bridge translates up to ${TRANSLATED_DEPTH} levels.`);
  throw Object.assign(error, { code: "untranslatable" });
}
