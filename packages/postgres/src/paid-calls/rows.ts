import { PortError } from "@portproof/core";

type Row<T> = { record: T | null };

export function recordsOf<T>(rows: readonly Row<T>[]): T[] {
  return rows.flatMap(({ record }) => (record ? [record] : []));
}

/** The record that a write ran into. A pruned one can no longer be compared, so nothing replays. */
export function recordInTheWay<T>([row]: readonly Row<T>[], what: string, id: string): T {
  if (row?.record) return row.record;
  throw new PortError("conflict", `${what} ${JSON.stringify(id)} was finished and then pruned.`);
}
