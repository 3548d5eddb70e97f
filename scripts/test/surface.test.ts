import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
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
      load?(): void;
    }`);
  expect(surface).toEqual({
    exports: { p: { CODES: "value", Port: "type", Warning: "type" } },
    ports: { Port: { load: "optional", read: "required" } },
    vocabularies: { "p CODES": ["a", "b"], "p Warning": ["x", "y"] },
  });
});
