import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { portSchemas } from "../../src/schema.js";

const Ajv = createRequire(new URL("../../../contracts/", import.meta.url))("ajv/dist/2020");
const ajv = new Ajv({ strict: false, validateFormats: false });

test("every schema of every port is valid JSON Schema", async () => {
  const { ports } = await portSchemas(undefined);
  expect(Object.keys(ports)).toEqual(expect.arrayContaining(["source", "vector-store"]));
  for (const [port, { methods }] of Object.entries(ports)) {
    for (const [name, { args, result }] of Object.entries(methods)) {
      expect(
        [args, result].map((one) => ajv.validateSchema(one)),
        `${port} ${name}`,
      ).toEqual([true, true]);
    }
  }
});

test("the schemas describe the wire: bytes are tagged, and optional arguments may be left out", async () => {
  const { methods, capabilities } = (await portSchemas("source")).ports.source;
  const entry = (bytes) => ({ path: "a.txt", bytes, executable: false });
  expect(ajv.validate(methods.readEntry.result, entry({ $bytes: "AP8=" }))).toBe(true);
  expect(ajv.validate(methods.readEntry.result, entry([0, 255]))).toBe(false);
  expect(ajv.validate(methods.list.args, ["scope"])).toBe(true);
  expect(ajv.validate(methods.list.args, [])).toBe(false);
  expect(capabilities.properties.write.type).toBe("boolean");
});

test("an unknown port suggests the nearest", async () => {
  await expect(portSchemas("vector-stor")).rejects.toThrow(/vector-store/);
});
