import { type Contract, defineContract } from "@portproof/kit";
import { z } from "zod";
import { flag } from "../shared/flag.js";
import { rulesIn } from "../shared/rules-in.js";
import * as erase from "./erase-rules.js";
import * as failures from "./failure-rules.js";
import * as forget from "./forget-rules.js";
import { probes } from "./probes.js";
import * as races from "./race-rules.js";
import * as recall from "./recall-rules.js";
import * as remember from "./remember-rules.js";
import type { MemoryShape } from "./shape.js";
import * as tenants from "./tenant-rules.js";

const read = (about: string): z.ZodDefault<z.ZodBoolean> =>
  flag(`${about} Read from the stack, not declared.`);

export const memoryContract: Contract<MemoryShape> = defineContract<MemoryShape>({
  id: "memory",
  title: "The memory lifecycle, over a Source, a search provider and an embedder",
  capabilities: z.object({
    search: read("The stack has a search provider."),
    tenants: read("The Source has `tenants`."),
    conditional: read("The Source has `conditional`."),
    versions: read("The Source has `versions`."),
    meaning: flag("The provider finds a memory by its meaning."),
    recall: z
      .enum(["exact", "approximate"])
      .default("exact")
      .describe("`approximate` if one search, repeated, may give other hits."),
    maxK: z.int().min(100).default(1000).describe("The largest `k` that the provider serves."),
  }),
  members: { dump: { about: "`dump(stack)` gives every table as text, or every file's bytes." } },
  declaredBy({ source, search }) {
    if (!source?.capabilities?.write) {
      throw new TypeError(
        "create must return { source, search?, embedder? }, with a Source that has `write`.",
      );
    }
    const { tenants = false, conditional = false, versions = false } = source.capabilities;
    return { search: search !== undefined, tenants, conditional, versions };
  },
  rules: rulesIn(remember, recall, forget, erase, tenants, races, failures, probes),
});
