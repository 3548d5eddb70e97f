import { compareCodePoints, type Page, type PagePosition, toPage } from "@portproof/core";

export function comparePositions(a: PagePosition, b: PagePosition): number {
  for (const [at, left] of a.entries()) {
    const right = b[at];
    const order =
      typeof left === "number" ? left - Number(right) : compareCodePoints(left, String(right));
    if (order !== 0) return order;
  }
  return 0;
}

/** Sorts rows by position, and returns a copy of the page that follows the cursor. */
export function sortedPage<Row>(
  rows: Iterable<Row>,
  { limit, cursor }: { limit: number; cursor?: PagePosition | undefined },
  positionOf: (row: Row) => PagePosition,
  direction: "ascending" | "descending",
): Page<Row> {
  const sign = direction === "ascending" ? 1 : -1;
  const following = [...rows]
    .filter((row) => !cursor || sign * comparePositions(positionOf(row), cursor) > 0)
    .sort((a, b) => sign * comparePositions(positionOf(a), positionOf(b)));
  return structuredClone(toPage(following, limit, positionOf));
}
