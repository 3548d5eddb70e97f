import { z } from "zod";

/** A capability that is on or off. */
export function flag(about: string, byDefault = false): z.ZodDefault<z.ZodBoolean> {
  return z.boolean().default(byDefault).describe(about);
}
