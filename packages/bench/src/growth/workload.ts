/** No other call of a workload has the same `turn`, or the same loaded `row`. */
export interface Turn {
  turn: number;
  row: number;
  /** How many rows were loaded. They are numbered from 0. */
  size: number;
}

/** Resolves to whether it found or changed what it should, so that a miss cannot pass for speed. */
export type Workload<Adapter> = (adapter: Adapter, turn: Turn) => Promise<unknown>;

/** What is measured of one port, on every backend. Workloads run in the order given. */
export interface Port<Adapter> {
  name: string;
  /** Rows that one call of `load` writes. A port with batches is measured at a larger size. */
  batch?: number;
  load(adapter: Adapter, row: number): Promise<unknown>;
  linear?: Record<string, Workload<Adapter>>;
  flat: Record<string, Workload<Adapter>>;
}

export const SCOPE = { org: "acme", uid: "ada" };
export const PAGE = { limit: 20 };
const EPOCH = Date.parse("2024-03-01T00:00:00Z");

/** Stands still, later than every `timeOf`, so that nothing expires. */
export const clock = { now: (): Date => new Date("2025-01-01T00:00:00Z") };

/** Unique, and in no order, as real ids are. */
export function idOf(row: number): string {
  return (Math.imul(row + 1, 0x9e3779b1) >>> 0).toString(16).padStart(8, "0");
}

export function timeOf(row: number): string {
  return new Date(EPOCH + row * 1000).toISOString();
}

export function textOf(row: number): string {
  return `note ${idOf(row)} about topic${row % 50} and matter${row % 7}`;
}

export function range(from: number, count: number): number[] {
  return Array.from({ length: count }, (_, at) => from + at);
}

/** Reads the first two pages of a list, so that the cursor is used too. */
export async function twoPages(
  list: (options: {
    limit: number;
    cursor?: string | undefined;
  }) => Promise<{ items: unknown[]; cursor?: string | undefined }>,
): Promise<boolean> {
  const { cursor } = await list(PAGE);
  return cursor !== undefined && (await list({ ...PAGE, cursor })).items.length === PAGE.limit;
}

/** For a call that answers nothing. */
export const done = (): boolean => true;
