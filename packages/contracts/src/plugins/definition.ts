import { z } from "zod";

export const pluginCapabilities = z.object({
  deterministic: z.boolean().default(false).describe("Equal input gives an equal answer."),
});

export const backendMembers = {
  failing: { about: "`failing()` gives the same plug-in over a backend that errors." },
  stalled: { about: "`stalled()` gives the same plug-in over a backend that never answers." },
};

/** What is wrong with a value, by the path of the field, or nothing. */
export function problemWith(schema: z.ZodType, value: unknown, name: string): string | undefined {
  const issue = schema.safeParse(value).error?.issues[0];
  return issue && `${[name, ...issue.path.map(String)].join(".")}: ${issue.message}`;
}
