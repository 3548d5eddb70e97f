import type { SearchRequest } from "@portproof/core";
import { fixtureWith, mutant, type SearchMutant } from "./fixture.js";
import type { Change, Plane, Row, Steps } from "./provider.js";

type Filter = "inScope" | "ofKind" | "inLayer";

function unfiltered(filter: Filter, careless: Plane): Change {
  return ({ sound }) => ({
    [filter]: (row: Row, request: SearchRequest, plane: Plane) =>
      plane === careless || sound[filter](row, request, plane),
  });
}

/** Fetches 200 candidates and applies one filter afterwards, on the planes named. */
function filteredLate(filter: Filter, ...late: Plane[]): Change {
  return ({ sound }) => ({
    [filter]: (row: Row, request: SearchRequest, plane: Plane) =>
      late.includes(plane) || sound[filter](row, request, plane),
    depth: (k) => Math.max(200, k),
    rank: async (plane, request) =>
      (await sound.rank(plane, request)).filter(({ row }) => sound[filter](row, request, plane)),
  });
}

function keyPartsThrough(clean: (part: string) => string): Change {
  return () => ({
    keyOf: ({ scope, kind, name, tenant = "" }) =>
      JSON.stringify([scope, kind, name, tenant].map((part) => clean(`${part}`))),
  });
}

function shadowedBy(
  isOverlayOf: (overlay: Row, base: Row, request: SearchRequest) => boolean,
): Change {
  return ({ self }): Partial<Steps> => ({
    shadowed: (base, request) =>
      !base.tenant &&
      !!request.tenant &&
      [...self.rows.values()].some(
        (row) => row.tenant && row.name === base.name && isOverlayOf(row, base, request),
      ),
  });
}

function sharedBetweenProviders(): SearchMutant["fixture"] {
  const rows = new Map<string, Row>();
  return { ...fixtureWith(() => ({ rows })), dispose: () => rows.clear() };
}

export const visibilityMutants: SearchMutant[] = [
  mutant(
    "SRCH-07",
    "lexical-ignores-scope",
    "leaves the scope out of the full-text query",
    unfiltered("inScope", "lexical"),
  ),
  mutant(
    "SRCH-07",
    "scope-not-in-key",
    "makes ids unique over the whole table, not per scope",
    ({ sound }) => ({
      keyOf: (ref) => sound.keyOf({ ...ref, scope: "" }),
    }),
  ),
  mutant("SRCH-07", "scope-as-prefix", "finds a scope's rows by the start of their id", () => ({
    inScope: (row, { scope }) => row.scope.startsWith(scope),
  })),
  {
    breaks: "SRCH-07",
    name: "module-level-store",
    mistake: "keeps its rows in a variable that all instances share",
    fixture: sharedBetweenProviders(),
  },
  mutant("SRCH-08", "joined-key", "joins the key's parts with colons", () => ({
    keyOf: ({ scope, kind, name, tenant = "" }) => [scope, kind, name, tenant].join(":"),
  })),
  mutant(
    "SRCH-08",
    "sanitised-key",
    "replaces unsafe characters of a key with _",
    keyPartsThrough((part) => part.replace(/[/\\:]/g, "_")),
  ),
  mutant(
    "SRCH-08",
    "case-blind-key",
    "compares keys under a case-blind collation",
    keyPartsThrough((part) => part.toLowerCase()),
  ),
  mutant(
    "SRCH-08",
    "trimmed-key",
    "trims the key's parts",
    keyPartsThrough((part) => part.trim()),
  ),
  mutant(
    "SRCH-08",
    "short-key-column",
    "keeps 255 characters of each key part",
    keyPartsThrough((part) => part.slice(0, 255)),
  ),
  mutant(
    "SRCH-08",
    "numeric-filter",
    "compares a filter value that looks like a number as a number",
    ({ sound }) => ({
      ofKind: (row, request, plane) =>
        sound.ofKind(row, request, plane) || Number(row.kind) === Number(request.kind),
    }),
  ),
  mutant("SRCH-08", "tenant-like-pattern", "matches the tenant with an unescaped LIKE", () => ({
    inLayer: (row, { tenant = "" }) =>
      !row.tenant ||
      (row.tenant.length === tenant.length &&
        [...tenant].every((mark, at) => mark === "_" || mark === row.tenant[at])),
  })),
  mutant(
    "SRCH-08",
    "default-tenant-name",
    'stores the base under the tenant "default"',
    ({ sound }) => ({
      inLayer: (row, request, plane) =>
        row.tenant === "default" || sound.inLayer(row, request, plane),
    }),
  ),
  mutant(
    "SRCH-09",
    "keyword-side-unfiltered",
    "filters the vector side only, and fuses in keyword hits of any kind",
    unfiltered("ofKind", "lexical"),
  ),
  mutant(
    "SRCH-09",
    "or-precedence",
    "writes kind = ? AND tenant = '' OR tenant = ? without brackets",
    ({ sound }) => ({
      ofKind: (row, request, plane) =>
        row.tenant === request.tenant || sound.ofKind(row, request, plane),
    }),
  ),
  mutant("SRCH-09", "fuses-by-name", "fuses hits on the name alone", () => ({
    idOf: ({ name }) => name,
  })),
  mutant(
    "SRCH-10",
    "kind-after-top-k",
    "filters on the kind after it has picked the nearest 200",
    filteredLate("ofKind", "dense", "lexical"),
  ),
  mutant(
    "SRCH-10",
    "tenant-after-top-k",
    "filters on the tenant after it has picked the nearest 200",
    filteredLate("inLayer", "dense", "lexical"),
  ),
  mutant(
    "SRCH-10",
    "dense-scope-after-top-k",
    "joins the scope onto the KNN result, which the lexical plane masks",
    filteredLate("inScope", "dense"),
  ),
  mutant(
    "SRCH-10",
    "shadows-after-over-fetch",
    "drops shadowed records from a fixed 200 candidates",
    ({ sound }) => ({
      shadowed: () => false,
      depth: (k) => Math.max(200, k),
      rank: async (plane, request) =>
        (await sound.rank(plane, request)).filter(({ row }) => !sound.shadowed(row, request)),
    }),
  ),
  mutant("SRCH-11", "no-tenant-no-filter", "reads a missing tenant as no filter", ({ sound }) => ({
    inLayer: (row, request, plane) => !request.tenant || sound.inLayer(row, request, plane),
  })),
  mutant(
    "SRCH-11",
    "dense-ignores-tenant",
    "leaves the tenant out of the vector query",
    unfiltered("inLayer", "dense"),
  ),
  mutant("SRCH-12", "tenant-equality", "filters on tenant = ?, which hides the base", () => ({
    inLayer: (row, { tenant = "" }) => row.tenant === tenant,
  })),
  mutant(
    "SRCH-12",
    "any-overlay-shadows",
    "lets any tenant's overlay hide the base",
    shadowedBy((row, base) => row.kind === base.kind && row.scope === base.scope),
  ),
  mutant(
    "SRCH-12",
    "shadows-across-kinds",
    "lets an overlay of another kind hide the base",
    shadowedBy((row, base, { tenant }) => row.tenant === tenant && row.scope === base.scope),
  ),
  mutant(
    "SRCH-13",
    "never-shadows",
    "returns the base whenever it ranks above its overlay",
    () => ({ shadowed: () => false }),
  ),
  mutant(
    "SRCH-13",
    "shadows-among-candidates",
    "hides a base only if its overlay is a candidate too",
    ({ self, sound }) => ({
      shadowed: () => false,
      fuse(dense, lexical, request) {
        const overlaid = new Set(
          [...dense, ...lexical].filter(({ row }) => row.tenant).map(({ row }) => self.idOf(row)),
        );
        const shown = ({ row }: { row: Row }): boolean =>
          !!row.tenant || !overlaid.has(self.idOf(row));
        return sound.fuse(dense.filter(shown), lexical.filter(shown), request);
      },
    }),
  ),
  mutant(
    "SRCH-13",
    "relabels-base",
    "ranks the base, and then swaps in the overlay's fields",
    ({ self, sound }) => ({
      shadowed: () => false,
      hitOf: (row, request) =>
        sound.hitOf(self.rows.get(self.keyOf({ ...row, tenant: request.tenant })) ?? row, request),
    }),
  ),
];
