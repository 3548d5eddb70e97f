import type { Check, Shape } from "@portproof/kit";

/** NaN unless the value is ISO 8601 text with an offset. */
export function instantOf(time: unknown): number {
  const iso = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;
  return typeof time === "string" && iso.test(time) ? Date.parse(time) : Number.NaN;
}

/** A time in UTC, so that two spellings compare equal. Anything else is left as it is. */
export function inUtc(time: unknown): unknown {
  if (typeof time === "string" && time.length === 24 && time.endsWith("Z")) return time;
  return new Date(instantOf(time)).toJSON() ?? time;
}

/** Runs `work` with the process in a zone west of UTC, then in one east of it. */
export async function inOtherZones<S extends Shape>(
  t: Check<S>,
  work: () => Promise<void>,
): Promise<void> {
  const original = process.env.TZ;
  t.defer(() => {
    if (original === undefined) delete process.env.TZ;
    else process.env.TZ = original;
  });
  for (const [zone, offset] of Object.entries({ "America/Phoenix": 420, "Asia/Tokyo": -540 })) {
    process.env.TZ = zone;
    if (new Date().getTimezoneOffset() !== offset) {
      t.unsupported("a process that can change its time zone, which a worker thread cannot");
    }
    await work();
  }
}
