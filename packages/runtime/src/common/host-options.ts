import { type Clock, type Source, systemClock } from "@portproof/core";
import { z } from "zod";
import { signalSchema, timeoutSchema, withMethods } from "./option-schemas.js";

/** The options that every host takes. `Layer` checks the scope and the tenant further. */
export const hostOptions = {
  source: withMethods<Source>("get", "list"),
  scope: z.string(),
  tenant: z.string().optional(),
  clock: withMethods<Clock>("now").default(systemClock),
  timeoutMs: timeoutSchema,
  signal: signalSchema,
};
