import { isDeepStrictEqual } from "node:util";
import type { MessageQuery, ThreadPage, ThreadPaging } from "@portproof/core";

type Fields = Record<string, unknown>;
type Row = { id: string; createdAt: Date; updatedAt?: Date };

/** Ties go by id, so that every page sees one order. */
export function inOrder<T extends Row>(
  rows: Iterable<T>,
  { field = "createdAt", direction = "ASC" }: ThreadPaging["orderBy"] = {},
): T[] {
  const time = (row: T): number => (row[field] ?? row.createdAt).getTime();
  const sorted = [...rows].sort((a, b) => time(a) - time(b) || (a.id < b.id ? -1 : 1));
  return direction === "ASC" ? sorted : sorted.reverse();
}

export function pageOf<T>(rows: T[], page: number, perPage: number | false): [T[], ThreadPage] {
  const size = perPage === false ? rows.length : perPage;
  const end = (page + 1) * size;
  const hasMore = size > 0 && end < rows.length;
  return [rows.slice(end - size, end), { total: rows.length, page, perPage, hasMore }];
}

export function hasPairs(metadata: Fields = {}, pairs: Fields = {}): boolean {
  return Object.entries(pairs).every(
    ([key, value]) => Object.hasOwn(metadata, key) && isDeepStrictEqual(metadata[key], value),
  );
}

export function inRange(
  time: Date,
  range: NonNullable<MessageQuery["filter"]>["dateRange"] = {},
): boolean {
  const { start, end, startExclusive, endExclusive } = range;
  const late = !start || (startExclusive ? time > start : time >= start);
  return late && (!end || (endExclusive ? time < end : time <= end));
}
