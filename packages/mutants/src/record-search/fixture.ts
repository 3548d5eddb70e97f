import type { RecordSearchFixture, recordSearchContract } from "@portproof/contracts";
import type { SearchHit, SearchRequest } from "@portproof/core";
import type { Mutant } from "@portproof/kit";
import { mutantBuilder } from "../shared/building.js";
import type { ShapeOf } from "../shared/specimens.js";
import {
  buildProvider,
  type Change,
  type Plane,
  type Steps,
  type Store,
  spaceOf,
} from "./provider.js";

export type SearchShape = ShapeOf<typeof recordSearchContract>;
export type SearchMutant = Mutant<SearchShape>;
type Capabilities = NonNullable<RecordSearchFixture["capabilities"]>;

export const HYBRID: Capabilities = {
  dense: true,
  lexical: true,
  embedder: true,
  rawScores: true,
  rrf: true,
  keyOrderedTies: true,
  atomicBatch: true,
  isolatedScores: true,
  sharedHandles: true,
};

export function fixtureWith(
  change: Change,
  capabilities: Capabilities = HYBRID,
): RecordSearchFixture {
  const stores = new Map<string, Store>();
  return {
    capabilities,
    timeoutMs: 60_000,
    create({ namespace, embedder, defer }) {
      const store: Store = { rows: new Map(), space: spaceOf(embedder) };
      stores.set(namespace, store);
      defer(() => stores.delete(namespace));
      return buildProvider(store, embedder, change);
    },
    reopen: ({ namespace, embedder }) =>
      buildProvider(stores.get(namespace) as Store, embedder, change),
  };
}

export const mutant = mutantBuilder<SearchShape>()(fixtureWith);

/** A change to each hit on its way out. */
export function eachHit(edit: (hit: SearchHit, request: SearchRequest) => SearchHit): Change {
  return ({ sound }) => ({
    search: async (request) => (await sound.search(request)).map((hit) => edit(hit, request)),
  });
}

/** Ranks by one plane, whose own measure is the score. */
export function onePlane(
  plane: Plane,
  scale: (value: number) => number = (value) => value,
): Change {
  return ({ self, sound }): Partial<Steps> => ({
    rank: async (asked, request) => (asked === plane ? sound.rank(asked, request) : []),
    fuse: (dense, lexical, request) =>
      [...dense, ...lexical]
        .slice(0, request.k)
        .map(({ row, value }) => ({ ...self.hitOf(row, request), score: scale(value) })),
  });
}

/** Several changes, of which a later one wins where two replace the same step. */
export function combined(...changes: Change[]): Change {
  return (parts) => Object.assign({}, ...changes.map((change) => change(parts)));
}
