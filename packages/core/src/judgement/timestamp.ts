const DATE = String.raw`(?<year>\d{4})(?<dash>-?)(?<month>\d\d)\k<dash>(?<day>\d\d)`;
const TIME = String.raw`(?<hour>\d\d)(?::?(?<minute>\d\d)(?::?(?<second>\d\d)(?:[.,](?<fraction>\d+))?)?)?`;
const ZONE = String.raw`Z|(?<sign>[+-])(?<zoneHour>[01]\d|2[0-3])(?::?(?<zoneMinute>[0-5]\d))?`;
const TIMESTAMP = new RegExp(`^${DATE}(?:T${TIME}(?:${ZONE})?)?$`, "i");

export interface MemoryTimestamp {
  /** Milliseconds since the epoch. */
  instant: number;
  /** As written, so in the writer's zone. */
  hour: number;
}

/**
 * Reads an ISO 8601 date or date-time, in UTC unless it has an offset. Anything else gives `null`.
 * `Date.parse` would accept "June 5", roll 30 February over, and use the process's zone.
 */
export function readMemoryTimestamp(value: unknown): MemoryTimestamp | null {
  const parts = typeof value === "string" ? TIMESTAMP.exec(value)?.groups : undefined;
  if (!parts) return null;
  const { year, month, day, hour = "00", minute = "00", second = "00", fraction = "" } = parts;
  const written = `${year}-${month}-${day}T${hour}:${minute}:${second}.${fraction.padEnd(3, "0").slice(0, 3)}Z`;
  const date = new Date(written);
  if (date.toJSON() !== written) return null;
  const offsetMinutes = Number(parts.zoneHour ?? 0) * 60 + Number(parts.zoneMinute ?? 0);
  const offset = (parts.sign === "-" ? -60_000 : 60_000) * offsetMinutes;
  return { instant: date.getTime() - offset, hour: Number(hour) };
}
