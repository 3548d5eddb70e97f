import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { expectedDir, GOLDENS_DIR, readFrozen } from "../goldens/goldens.js";
import { type Surface, surfaceOf } from "../goldens/surface.js";

function surfaceOfText(text: string): Surface {
  const dir = mkdtempSync(join(tmpdir(), "surface-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  writeFileSync(join(dir, "index.ts"), text);
  return surfaceOf({ p: join(dir, "index.ts") }, "p", { types: [], lib: ["lib.es5.d.ts"] });
}

it("GLD-03 GLD-05 derives exports, members and vocabularies from the declarations", () => {
  const surface = surfaceOfText(`
    export const CODES = ["b", "a"] as const;
    export interface Warning { code: "x" | "y" }
    export interface Port {
      read(): void;
      /** @deprecated Use \`read\`. */
      load?(): void;
    }`);
  expect(surface).toEqual({
    exports: { p: { CODES: "value", Port: "type", Warning: "type" } },
    ports: { Port: { load: "optional, deprecated for read", read: "required, blessed" } },
    vocabularies: { "p CODES": ["a", "b"], "p Warning": ["x", "y"] },
  });
});

it("GLD-04 refuses a deprecation whose replacement does not exist", () => {
  const text = "export interface Port {\n/** @deprecated Use `gone`. */\nload(): void }";
  expect(() => surfaceOfText(text)).toThrow("Port.load is deprecated");
});

it("GLD-04 finds no deprecated member in the docs", () => {
  const frozen = readFileSync(join(expectedDir("port-surface"), "port-surface.json"), "utf8");
  const members = Object.values((JSON.parse(frozen) as Surface).ports).flatMap(Object.entries);
  const docs = [...readFrozen(join(GOLDENS_DIR, "../docs")).values()].join("\n");
  const shown = members.filter(([name]) => docs.includes(`.${name}(`));
  expect(shown.length).toBeGreaterThan(0);
  expect(shown.filter(([, standing]) => standing.includes("deprecated"))).toEqual([]);
});
