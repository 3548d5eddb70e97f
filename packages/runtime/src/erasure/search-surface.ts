import {
  type CopySurface,
  type Purgeable,
  type RecordRef,
  type RecordSearchProvider,
  type Scope,
  SEARCH_LIMITS,
} from "@portproof/core";

/**
 * A search index as a copy surface. `refOf` gives the key that an episode is indexed under. Under
 * an eraser without `episodes` it fails, unless the selector names episodes.
 */
export function searchIndexSurface(
  provider: Pick<RecordSearchProvider, "delete"> & Purgeable<[scope: string]>,
  refOf: (scope: Scope, episodeId: string) => RecordRef,
  name = "search-index",
): CopySurface {
  return {
    name,
    async erase(scope, selector, covered) {
      const episodeIds = covered ?? (selector.kind === "episodes" ? selector.ids : undefined);
      if (!episodeIds) {
        throw new Error(
          `${name} is keyed by episode, so the eraser needs \`episodes\` to reach it.`,
        );
      }
      const refs = episodeIds.map((id) => refOf(scope, id));
      for (let from = 0; from < refs.length; from += SEARCH_LIMITS.batch) {
        await provider.delete(refs.slice(from, from + SEARCH_LIMITS.batch));
      }
      for (const indexScope of new Set(refs.map((ref) => ref.scope))) {
        await provider.purge?.(indexScope);
      }
      return undefined;
    },
  };
}
