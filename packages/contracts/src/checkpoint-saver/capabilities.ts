import { z } from "zod";

const flag = (about: string, initial = false): z.ZodDefault<z.ZodBoolean> =>
  z.boolean().default(initial).describe(about);

export const capabilities = z.object({
  history: z
    .enum(["all", "latest"])
    .default("all")
    .describe("`latest` for a shallow saver, which keeps one checkpoint of each namespace."),
  ids: z.enum(["any", "uuid"]).default("any").describe("What a thread's id may be."),
  taskPath: flag("Pending writes are ordered by their task's path."),
  richValues: flag("Values go through LangGraph's serializer.", true),
  filter: flag("`list` serves `filter`.", true),
  deleteThread: flag("It has `deleteThread`."),
  strict: flag("Opts in to the rules on aliasing and on input that a graph never gives."),
});
