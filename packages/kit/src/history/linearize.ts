/** `start` and `end` are places in the order of events. Calls that share a place overlap. */
export interface HistoryEntry {
  start: number;
  end: number;
}

export interface SequentialSpec<State, Entry> {
  /** Plain JSON. */
  initial: State;
  /** The state after this call, or nothing if it cannot have had its answer in this state. */
  step(state: State, entry: Entry): { state: State } | undefined;
}

export type HistoryVerdict<Entry> =
  | { verdict: "legal"; order: Entry[] }
  | { verdict: "illegal" }
  /** The search was given up. That is no evidence of anything. */
  | { verdict: "unknown" };

/**
 * Looks for an order of the calls that explains every answer, and in which no call comes before one
 * that had ended when it started. This is Wing and Gong's search, with Lowe's memory of dead ends.
 */
export function checkHistory<State, Entry extends HistoryEntry>(
  spec: SequentialSpec<State, Entry>,
  history: readonly Entry[],
  { maxSteps = 100_000 }: { maxSteps?: number | undefined } = {},
): HistoryVerdict<Entry> {
  const backwards = history.find(({ start, end }) => !(start <= end));
  if (backwards)
    throw new RangeError(`A call cannot run from ${backwards.start} to ${backwards.end}.`);
  const entries = history.toSorted((a, b) => a.start - b.start);
  const visited = new Set<string>();
  const frameOf = (state: State, left: number[]): Frame<State> => {
    const firstEnd = left.reduce((end, at) => Math.min(end, (entries[at] as Entry).end), Infinity);
    const untried = left.filter((at) => (entries[at] as Entry).start <= firstEnd).reverse();
    return { state, left, untried };
  };
  const path = [frameOf(spec.initial, [...entries.keys()])];
  let steps = 0;
  for (let frame = path.at(-1); frame; frame = path.at(-1)) {
    if (frame.left.length === 0) {
      const order = path.slice(0, -1).map(({ trying }) => entries[trying as number] as Entry);
      return { verdict: "legal", order };
    }
    const trying = frame.untried.pop();
    if (trying === undefined) {
      path.pop();
      continue;
    }
    if (++steps > maxSteps) return { verdict: "unknown" };
    frame.trying = trying;
    const next = spec.step(frame.state, entries[trying] as Entry);
    if (!next) continue;
    const left = frame.left.filter((at) => at !== trying);
    const id = JSON.stringify([left, next.state]);
    if (!visited.has(id)) path.push(frameOf(next.state, left));
    visited.add(id);
  }
  return { verdict: "illegal" };
}

interface Frame<State> {
  state: State;
  /** The calls that have no place yet. */
  left: number[];
  untried: number[];
  trying?: number;
}
