import type { CopySurface, Scope } from "@portproof/core";
import type { MemoryVerbs } from "../memory/types.js";

/** Where one user's memories lie: a scope of their own, or a tenant's layer of a shared one. */
export interface MemoryPlace {
  scope: string;
  tenant?: string | undefined;
}

/**
 * The memories of `createMemory` as a copy surface. Erasing episodes or sessions takes those whose
 * `sourceRefs` name one, as `Episode/<id>`, `Session/<id>` or the bare id.
 */
export function memorySurface(
  memory: Pick<MemoryVerbs, "eraseAll">,
  placeOf: (user: Scope) => MemoryPlace,
  name: string = "memories",
): CopySurface {
  const spellings = (kind: string, ids: readonly string[]): string[] =>
    ids.flatMap((id) => [id, `${kind}/${id}`]);
  return {
    name,
    async erase(user, selector, episodeIds = []) {
      const { scope, ...layer } = placeOf(user);
      if (selector.kind === "all") return (await memory.eraseAll(scope, layer)).erased;
      const sourceRefs = [
        ...spellings(selector.kind === "sessions" ? "Session" : "Episode", selector.ids),
        ...spellings("Episode", episodeIds),
      ];
      return (await memory.eraseAll(scope, { ...layer, sourceRefs })).erased;
    },
  };
}
