import { DAY_MS, instantOf } from "../common/instants.js";
import { type MemoryFields, recordOf, textOf } from "../common/untrusted-values.js";

const PART = String.raw`(\d+(?:[.,]\d+)?)`;
const DURATION = new RegExp(
  String.raw`^P(?=\d|T\d)(?:(\d+)Y)?(?:(\d+)M)?(?:${PART}W)?(?:${PART}D)?(?:T(?=\d)(?:${PART}H)?(?:${PART}M)?(?:${PART}S)?)?$`,
  "i",
);
const LENGTHS_MS = [7 * DAY_MS, DAY_MS, 3_600_000, 60_000, 1_000];

export function isDuration(text: string): boolean {
  return DURATION.test(text);
}

/** By the calendar in UTC, so a month after 31 January is the last day of February. */
function after(start: number, duration: string): Date | undefined {
  const parts = DURATION.exec(duration)?.slice(1);
  if (!parts) return undefined;
  const [years = 0, months = 0, ...exact] = parts.map((x = "0") => Number(x.replace(",", ".")));
  const end = new Date(start);
  end.setUTCMonth(end.getUTCMonth() + 12 * years + months);
  if (end.getUTCDate() !== new Date(start).getUTCDate()) end.setUTCDate(0);
  return new Date(exact.reduce((ms, x, at) => ms + x * (LENGTHS_MS[at] ?? 0), end.getTime()));
}

/** `validUntil`, or the end of `ttl` if that is earlier. Empty for a unit that never expires. */
export function expiryOf(unit: MemoryFields): string {
  const { validFrom, validUntil, ttl } = recordOf(unit.temporal);
  const start = instantOf(validFrom) ?? instantOf(unit.created);
  const end = start === undefined ? undefined : after(start, textOf(ttl));
  const until = textOf(validUntil);
  // A timestamp has four digits for the year.
  if (!end || !(end.getUTCFullYear() <= 9_999)) return until;
  return until && !(end.getTime() < (instantOf(until) ?? 0)) ? until : end.toISOString();
}
