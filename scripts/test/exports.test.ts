import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { entryPoints } from "../entry-points.js";

const DOCS = resolve(import.meta.dirname, "../../docs");
const manual = readdirSync(DOCS, { recursive: true })
  .filter((file) => file.endsWith(".md"))
  .map((file) => readFileSync(join(DOCS, file), "utf8"))
  .join("\n");
// Only code counts, since prose has words such as "scan" and "rule" anyway.
const code = manual.match(/^```.*?^```|`[^`\n]+`/gms).join(" ");
const shown = new Set(code.match(/\w+/g));

test.each(Object.entries(entryPoints()))("the manual names every value of %s", async (_, file) => {
  const names = Object.keys(await import(file));
  expect(names.length).toBeGreaterThan(0);
  expect(names.filter((name) => !shown.has(name))).toEqual([]);
});
