import {
  type CopySurface,
  type RecordRef,
  type RecordSearchProvider,
  type Scope,
  SEARCH_LIMITS,
} from "@portproof/core";

/** A search index as a copy surface. `refOf` gives the key that an episode is indexed under. */
export function searchIndexSurface(
  provider: Pick<RecordSearchProvider, "delete">,
  refOf: (scope: Scope, episodeId: string) => RecordRef,
  name = "search-index",
): CopySurface {
  return {
    name,
    async erase(scope, _selector, episodeIds = []) {
      for (let from = 0; from < episodeIds.length; from += SEARCH_LIMITS.batch) {
        const ids = episodeIds.slice(from, from + SEARCH_LIMITS.batch);
        await provider.delete(ids.map((id) => refOf(scope, id)));
      }
      return undefined;
    },
  };
}
