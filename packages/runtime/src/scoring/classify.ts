import { type MemoryFields, textOf } from "../common/untrusted-values.js";

const DIRECTIVE =
  /(?<![\p{L}\p{N}])(always|never|must|should|don['’]t|do not|ensure|sempre|nunca|deve|não|garanta|evite|prefira)(?![\p{L}\p{N}])/iu;
const EPISODIC_AREA = /^(feature|epic|story|issue|roadmap)\//i;

/** The part of the day. */
export function timeOfDay(hour: number): "morning" | "afternoon" | "evening" | "night" {
  if (hour < 5 || hour >= 22) return "night";
  if (hour < 12) return "morning";
  return hour < 18 ? "afternoon" : "evening";
}

/** The memory's own type, else `procedural`, `episodic` or `semantic`. */
export function classifyMemory({ memoryType, summary, body, area }: MemoryFields): string {
  if (textOf(memoryType).trim()) return textOf(memoryType);
  if ([summary, body].some((text) => DIRECTIVE.test(textOf(text).normalize()))) return "procedural";
  return EPISODIC_AREA.test(textOf(area)) ? "episodic" : "semantic";
}

export function joinTexts(...texts: unknown[]): string {
  return texts.map(textOf).filter(Boolean).join(" ");
}

/** All that is indexed, searched and embedded of a memory. */
export function memoryText({ area, title, summary, body }: MemoryFields): string {
  return joinTexts(area, title, summary, body).trim();
}
