interface Named {
  /** The same in every run, since recorded.json is keyed by it. */
  name: string;
  measured: number;
  /** The readings behind it. */
  detail?: string | undefined;
  /** A ratio of costs, which one pause can throw off. A count never is. */
  noisy?: boolean;
}

/** A time or size that depends on the machine, and so is only printed. */
export interface Absolute extends Named {
  unit: string;
}

/** A count, or a ratio between two sizes, that is a fault beyond its bound on any machine. */
export interface Bounded extends Named {
  bound: { most: number } | { least: number };
}

/** Our cost divided by a peer's in the same run. Being behind is no fault, but falling back is. */
export interface Compared extends Named {
  peer: string;
  /** False if the ratio moves with the number of cores or with the disk. */
  portable: boolean;
}

export type Figure = Absolute | Bounded | Compared;

export const short = (value: number): number => Number(value.toPrecision(3));

export function atMost(most: number, name: string, measured: number, detail?: string): Bounded {
  return { name, measured, bound: { most }, detail };
}

export function atLeast(least: number, name: string, measured: number, detail?: string): Bounded {
  return { name, measured, bound: { least }, detail };
}

/** How many times a cost grows from a usual size to a larger one. */
export function growth(
  most: number,
  name: string,
  [usual, larger]: readonly [number, number],
  unit: string,
): Bounded {
  const detail = `${short(usual)} to ${short(larger)} ${unit}`;
  return { ...atMost(most, name, larger / usual, detail), noisy: true };
}

export function against(
  peer: string,
  name: string,
  [ours, theirs]: readonly [number, number],
  unit: string,
): Compared {
  const detail = `${short(ours)} against ${short(theirs)} ${unit}`;
  return { name, measured: ours / theirs, peer, portable: true, detail, noisy: true };
}
