import type { Json } from "../wire.js";

/** Reads whatever a provider sent in place of a list as no list. */
export function listOf(value: unknown): Json[] {
  return Array.isArray(value) ? value.map((item) => item ?? {}) : [];
}

/** Content is a string, or a list of parts. */
export function textOf(content: unknown): string {
  if (typeof content === "string") return content;
  return listOf(content)
    .map(({ text }) => text ?? "")
    .join("");
}
