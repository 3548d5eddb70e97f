export const SCOPE = "notes";
export const NOW = "2031-05-06T09:30:00.123Z";
export const PAST = "2031-01-01T00:00:00.000Z";
export const DAY = 86_400_000;

// No two share a word or a subject.
export const WALRUS = "walrus tusks arctic ice";
export const VIOLIN = "violin concerto rehearsal orchestra";
export const INVOICE = "invoice payment overdue accounting";

export const THREE = { c: WALRUS, a: VIOLIN, b: INVOICE };

/** A memory that is stale by `NOW`. */
export const FADED = { summary: WALRUS, stabilityDays: 15, createdAt: PAST, lastSurfaced: PAST };

export function daysFromNow(days: number): string {
  return new Date(Date.parse(NOW) + days * DAY).toISOString();
}
