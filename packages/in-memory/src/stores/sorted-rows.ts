import { OrderedMap } from "@js-sdsl/ordered-map";
import type { Page } from "@portproof/core";
import { type PagePosition, toPage } from "@portproof/core";
import { compareCodePoints } from "@portproof/core/internal";
import { jsonCopy } from "./json-copy.js";

function comparePositions(a: PagePosition, b: PagePosition): number {
  for (let at = 0; at < a.length; at++) {
    const [left, right] = [a[at] as string | number, b[at]];
    const order =
      typeof left === "number" ? left - Number(right) : compareCodePoints(left, String(right));
    if (order !== 0) return order;
  }
  return 0;
}

interface Slice<Row> {
  /** Starts after this position. */
  cursor?: PagePosition | undefined;
  /** Stops at the first row for which this does not hold. */
  asLongAs?: (row: Row) => boolean;
}

/**
 * An index: named lists that are kept in order, so that a page costs no more as its list grows. A
 * row's position must not change while it is listed.
 */
export class SortedRows<Row> {
  readonly #lists = new Map<string, OrderedMap<PagePosition, Row>>();
  readonly positionOf: (row: Row) => PagePosition;
  readonly #compare: typeof comparePositions;

  constructor(positionOf: (row: Row) => PagePosition, direction: "ascending" | "descending") {
    this.positionOf = positionOf;
    this.#compare = direction === "ascending" ? comparePositions : (a, b) => comparePositions(b, a);
  }

  /** Replaces a row at the same position. */
  add(list: string, row: Row): void {
    const rows = this.#lists.get(list) ?? new OrderedMap<PagePosition, Row>([], this.#compare);
    rows.setElement(this.positionOf(row), row);
    this.#lists.set(list, rows);
  }

  delete(list: string, row: Row | undefined): void {
    const rows = this.#lists.get(list);
    if (row !== undefined) rows?.eraseElementByKey(this.positionOf(row));
    if (rows?.empty()) this.#lists.delete(list);
  }

  clear(list: string): void {
    this.#lists.delete(list);
  }

  /** The rows themselves. */
  first(list: string, count: number, { cursor, asLongAs }: Slice<Row> = {}): Row[] {
    const rows = this.#lists.get(list);
    if (!rows) return [];
    const found: Row[] = [];
    const next = cursor ? rows.upperBound(cursor) : rows.begin();
    for (; found.length < count && next.isAccessible(); next.next()) {
      const row = next.pointer[1];
      if (asLongAs && !asLongAs(row)) break;
      found.push(row);
    }
    return found;
  }

  all(list: string): Row[] {
    return this.first(list, Number.POSITIVE_INFINITY);
  }
}

/** A copy of one page of a list. */
export function pageOf<Row>(
  rows: SortedRows<Row>,
  list: string,
  { limit, ...slice }: { limit: number } & Slice<Row>,
): Page<Row> {
  return jsonCopy(toPage(rows.first(list, limit + 1, slice), limit, rows.positionOf));
}
