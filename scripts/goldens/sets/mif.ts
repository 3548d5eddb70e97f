import type { Memory, memorySchema } from "@portproof/core";
import { fromMif, type MifUnit, toMif, toMifJsonLd, toMifMarkdown } from "@portproof/runtime";
import type { GoldenFiles } from "../goldens.js";

/** A field that is added to the record does not compile until it is set here. */
export const FULL_MEMORY: Memory & Record<keyof typeof memorySchema.shape, unknown> = {
  summary: "Rotate the keys: no, really",
  title: "Keys",
  body: "  Indented\r\n---\nand a last line\n",
  area: "Feature/log in",
  tags: ["no", "2026-06-01"],
  sourceRefs: ["Issue/2", "Issue/1"],
  owner: "ann",
  links: [
    { targetName: "b", resonanceScore: 0, basis: "area" },
    { targetName: "a", resonanceScore: 2 },
  ],
  memoryType: "folklore",
  affect: "regret",
  confidenceScore: "firm",
  stabilityDays: 2.5,
  encodingContext: { coTopics: ["x", "y"], weather: "sleet" },
  claims: [
    { predicate: "rotated", object: false },
    { subject: "Key/1", predicate: "age", object: 9 },
  ],
  createdAt: "2030-01-01",
  validFrom: "2030-01-02T03:04:05+09:00",
  validTo: "2031-01-01T00:00",
  supersededBy: "later",
  lastSurfaced: "2030-02-01T00:00:00Z",
  surfaceCount: 2,
  cuesHistory: ["one", "two"].map((cue) => ({ at: "2030-02-01T00:00:00Z", cue, actor: "bob" })),
  custom: { nothing: null, empty: [] },
};

export const FOREIGN_UNIT: MifUnit = {
  id: "notes/7",
  type: "decision",
  created: "2030-01-01T00:00:00Z",
  modified: "2030-01-02T00:00:00Z",
  namespace: "team/platform",
  content: "\n## We ship on Fridays\n\nBecause.",
  tags: [],
  temporal: { ttl: "P1D", validUntil: null },
  relationships: [
    { type: "supersedes", target: "notes/6" },
    { type: "relates-to", target: "notes/1", metadata: { seen: 2 } },
  ],
  provenance: { wasAttributedTo: { "@id": "urn:x:ann" }, wasDerivedFrom: "Meeting/3" },
  extensions: { other: { kept: true } },
};

export function produce(): GoldenFiles {
  return {
    "plain.json": toMif(FULL_MEMORY, "keys"),
    "json-ld.json": toMifJsonLd(FULL_MEMORY, "keys"),
    "markdown.md": toMifMarkdown(FULL_MEMORY, "keys"),
    "imported.json": fromMif(FOREIGN_UNIT),
  };
}
