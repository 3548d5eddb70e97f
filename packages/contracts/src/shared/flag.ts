import { z } from "zod";

/** A capability that is off unless it is declared. */
export function flag(about: string): z.ZodDefault<z.ZodBoolean> {
  return z.boolean().default(false).describe(about);
}
