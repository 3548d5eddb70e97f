import type { NamedMemory } from "@portproof/core";
import type { Workshop } from "./plugins.js";

/** What the two scribes' workshops have in common. */
export const scribeInput = {
  textOf: (group) => group.map(({ summary, body = "" }) => `${summary} ${body}`).join("\n"),
  edit: (group) => void group.reverse(),
  optionalOf: (group) => group[0]?.area,
} satisfies Partial<Workshop<never, NamedMemory[], unknown>>;
