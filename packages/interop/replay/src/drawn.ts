import fixes from "../drawn.json" with { type: "json" };
import type { Fix } from "./pair.js";

/** Fixes that were chosen before anything was run on them, with the verdict of that first run. */
export const DRAWN: Readonly<Record<string, Omit<Fix, "id"> & { firstRun?: string }>> = fixes;

export function drawn(id: keyof typeof fixes): Fix {
  return { id, ...fixes[id] };
}
