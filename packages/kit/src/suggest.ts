import { closest, distance } from "fastest-levenshtein";
import { printable } from "./show.js";

/** A fixture, option or name that cannot be used. No case has run. */
export class UsageError extends Error {
  override readonly name: string = "UsageError";
  readonly code: string = "invalid_usage";
}

/** The error for a name that is not among `known`, with the nearest one that is. */
export function unknownName(what: string, name: string, known: readonly string[]): UsageError {
  const head = `Unknown ${what} "${printable(name)}".`;
  if (known.length === 0) return new UsageError(`${head} There are none.`);
  const lowered = known.map((one) => one.toLowerCase());
  const nearest = closest(name.toLowerCase(), lowered);
  const far = distance(name.toLowerCase(), nearest) > Math.max(2, name.length / 3);
  const all = far && known.length <= 40 ? ` Known: ${known.join(", ")}.` : "";
  return new UsageError(`${head} Did you mean "${known[lowered.indexOf(nearest)]}"?${all}`);
}
