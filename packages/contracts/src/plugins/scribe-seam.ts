import { memorySchema, type NamedMemory, type ScribeContext } from "@portproof/core";
import { MEMORY_SUMMARY_LIMIT } from "@portproof/core/internal";
import { range } from "@portproof/probes";
import { z } from "zod";
import type { PluginShape, Seam } from "./shape.js";

type Scribe = (group: NamedMemory[], context: ScribeContext) => unknown;
type ScribeShape = PluginShape<Scribe, { group: readonly NamedMemory[] }>;

export const groupSchema = z.array(memorySchema.extend({ name: z.string() })).min(2);

/** What the two scribes have in common: both take a group of memories. */
export function scribeSeam<S extends ScribeShape>(answer: z.ZodType): Seam<S, NamedMemory[]> {
  return {
    inputs: (examples) => examples.map(({ group }) => [...group]),
    bare: (group) => group.map(({ name, summary }) => ({ name, summary })),
    withText: (group, text) =>
      group.map((memory) => ({
        ...memory,
        // Never half of a surrogate pair, which no stored memory holds.
        summary: [...`${text.slice(0, 400).replace(/\p{Cs}$/u, "")} ${memory.summary}`]
          .slice(0, MEMORY_SUMMARY_LIMIT)
          .join(""),
        body: `${memory.body ?? ""}\n${text}`,
        tags: ["zeta", "alpha", ...(memory.tags ?? [])],
        addedLater: { by: null },
      })),
    call: (_, scribe, group, signal) => scribe(group, { signal }),
    answer,
  };
}

/** Ten memories, each with a summary of full length and words of its own. */
export function tenMemories(): NamedMemory[] {
  return range(10).map((at) => ({
    name: `note-${at}`,
    area: "Project/atlas",
    summary: range(60)
      .map((word) => `item${at}x${word}`)
      .join(" ")
      .slice(0, MEMORY_SUMMARY_LIMIT),
  }));
}
