import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { TestContext } from "vitest";

export function referencePath(context: TestContext, path: string) {
  const dir = process.env.PORTPROOF_REFERENCE_DIR;
  return dir ? join(dir, path) : context.skip("needs PORTPROOF_REFERENCE_DIR");
}

export function referenceJson(context: TestContext, path: string) {
  return JSON.parse(readFileSync(referencePath(context, path), "utf8"));
}

const RENAMED: Record<string, string> = {
  engram_stability_days: "stabilityDays",
  area_inferred: "area",
  superseded_by_memory: "supersededBy",
  homophonic_links: "links",
};

export const camel = (key: string) =>
  RENAMED[key] ?? key.replace(/_(.)/g, (_, c) => c.toUpperCase());

// biome-ignore lint/suspicious/noExplicitAny: the files are untyped JSON
export function camelKeys(value: unknown): any {
  if (Array.isArray(value)) return value.map(camelKeys);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, x]) => [camel(key), camelKeys(x)]));
}
