// Far below the 256 MB of a jsonb value, the 512 MB of a string and the 1 GB of a message.
const STATEMENT_SIZE = 16 * 1024 * 1024;

/** Splits rows among statements, in order. A row that is larger than a statement goes alone. */
export function inBatches<Row>(
  rows: readonly Row[],
  sizeOf: (row: Row) => number,
  mostRows = Number.POSITIVE_INFINITY,
): Row[][] {
  const batches: Row[][] = [];
  let room = 0;
  for (const row of rows) {
    const size = sizeOf(row);
    const last = batches.at(-1);
    if (last && last.length < mostRows && size <= room) last.push(row);
    else {
      batches.push([row]);
      room = STATEMENT_SIZE;
    }
    room -= size;
  }
  return batches;
}

export function jsonLength(value: unknown): number {
  return JSON.stringify(value).length;
}
