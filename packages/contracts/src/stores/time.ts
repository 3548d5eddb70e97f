import type { Scope } from "@portproof/core";
import type { Check, Rule, Shape } from "@portproof/kit";
import { inOtherZones, inUtc, storeRule } from "@portproof/probes";
import { type Cases, SCOPE } from "./shape.js";

/** A time that the caller gives and the store keeps. */
export interface TimeField<S extends Shape> {
  /** Stores one more record. `mark` differs from call to call, and is valid as an id. */
  write(store: S["adapter"], scope: Scope, at: string, mark: string): Promise<unknown>;
  /** The times of the scope's records, in the port's order. */
  read(store: S["adapter"], scope: Scope): Promise<unknown[]>;
  /** Set if the port orders by this time. */
  order?: "newest-first" | "oldest-first";
}

// Neither their text nor this order is the order of their instants.
const TIMES = [
  "2024-03-01T09:00:00.000Z",
  "2024-03-01T10:00:00+02:00",
  "2024-03-01T09:00:00.002Z",
  "2024-02-29T23:30:00.999-11:00",
  "2024-03-01T14:45:00.001+05:45",
];

function timeCases<S extends Shape>(field: TimeField<S>): Cases<S> {
  const keepsInstants = async (t: Check<S>): Promise<void> => {
    const store = await t.create();
    for (const [n, at] of TIMES.entries()) {
      await t.resolves(() => field.write(store, SCOPE, at, `mark-${n}`), `${at} is accepted`);
    }
    const read = (await field.read(store, SCOPE)).map(inUtc);
    const expected = TIMES.map((time) => new Date(time).toISOString()).sort();
    t.equal(read.toSorted(), expected, "Each time comes back as ISO 8601, at the same instant");
    if (field.order === "newest-first") expected.reverse();
    if (field.order) t.equal(read, expected, `Records are ${field.order} by instant`);
  };
  return {
    offsets: keepsInstants,
    "process-zone": {
      mistake: "A time is stored without a zone, and read back as local time.",
      check: (t) => inOtherZones(t, () => keepsInstants(t)),
    },
    "no-offset": {
      mistake: "`new Date(text)` reads a time without an offset in the process's zone.",
      async check(t) {
        const store = await t.create();
        for (const at of ["2024-03-01T09:00:00", "March 1, 2024"]) {
          const write = (): Promise<unknown> => field.write(store, SCOPE, at, "mark-1");
          await t.rejects(write, "invalid_input", "A time without an offset is refused");
        }
      },
    },
  };
}

/** STO-05. Give no field for a port that returns no time of the caller's. */
export function timeRule<S extends Shape>(
  field: TimeField<S> | undefined,
  more: Cases<S> = {},
): Rule<S> {
  return storeRule<S>({
    id: "STO-05",
    title: "times are instants, to the millisecond, whatever their offset or the process's zone",
    mistake: "Times are compared as text, or lose their offset or their milliseconds.",
    cases: { ...(field && timeCases(field)), ...more },
  });
}
