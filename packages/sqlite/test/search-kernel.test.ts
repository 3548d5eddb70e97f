import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import loadWabt from "wabt";

const folder = "../src/record-search/cache";

test("the shipped kernel is what its source assembles to", async () => {
  const source = readFileSync(new URL(`${folder}/kernel.wat`, import.meta.url), "utf8");
  const { buffer } = (await loadWabt()).parseWat("kernel.wat", source).toBinary({});
  const module = [
    "// Assembled from kernel.wat. Do not edit.",
    "export const KERNEL_BINARY: string =",
    `  "${Buffer.from(buffer).toString("base64")}";\n`,
  ];
  await expect(module.join("\n")).toMatchFileSnapshot(`${folder}/kernel-binary.ts`);
});
