import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { importModule } from "../src/run/import-module.js";

const STANDARD = `function twice(method: () => number, context: ClassMethodDecoratorContext) {
  return function (this: unknown) { return context.kind === "method" ? 2 * method.call(this) : 0; };
}`;
const LEGACY = `function twice(_: object, __: string, descriptor: PropertyDescriptor) {
  const method = descriptor.value;
  descriptor.value = function () { return 2 * method.call(this); };
}`;

test.each([
  ["standard", STANDARD, {}],
  ["legacy", LEGACY, { experimentalDecorators: true }],
])("a %s decorator in a subject is run as written", async (_, decorator, compilerOptions) => {
  const folder = mkdtempSync(join(tmpdir(), "decorated-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = {
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    "adapter.ts": `${decorator}\nexport class Adapter {\n  @twice read(): number { return 21; }\n}`,
    "subject.ts": `import { Adapter } from "./adapter.js";\nexport const answer = await new Adapter().read();`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  expect((await importModule(join(folder, "subject.ts"))).answer).toBe(42);
});
