import { readdirSync, readFileSync } from "node:fs";
import {
  governanceContract,
  governanceVectorFiles,
  loadGovernanceVectors,
} from "@portproof/contracts";
import { InMemoryGovernanceSubject } from "@portproof/in-memory";
import { runContract } from "@portproof/kit";
import { Ajv2020 } from "ajv/dist/2020.js";
import { describe, expect, test } from "vitest";
import { folderOf, usage, world } from "./support.js";

const checked = { ...usage, expect: { executed: true } };
const withSteps = (...steps) => ({ assertion: "AD-003", steps });
const load = (vector, own = world) =>
  loadGovernanceVectors(folderOf({ "worlds/reference.json": own, "vectors/v.json": vector }));

describe("GOV-03: loading refuses", () => {
  test.each([
    [
      withSteps({ ...usage, expect: { exectued: false } }),
      /v\.json: steps\[0\]\.expect: .*key.*exectued/,
    ],
    [withSteps({ ...checked, op: "reqest" }), /steps\[0\]\.op: .*verb.*reqest/],
    [withSteps({ ...checked, ttl: 1 }), /steps\[0\]: .*key.*ttl/],
    [withSteps({ ...checked, principal: "constructor" }), /steps\[0\]: .*principal.*constructor/],
    [withSteps({ ...usage, expect: { executed: "false" } }), /expect\.executed: .*boolean/],
    [withSteps({ ...usage, expect: {} }), /expect: is empty/],
    [withSteps({ ...usage, expect: { error_contains: "" } }), /error_contains: must not be empty/],
    [
      withSteps(checked, { op: "reset", expect: { executed: false } }),
      /steps\[1\]: only request and delegate/,
    ],
    [withSteps(checked, { op: "register_descriptor", descriptor: { prohibits: [] } }), /prohibits/],
    [withSteps(checked, null), /steps\[1\]/],
    [withSteps({ ...usage, prohibited: false }), /checks nothing/],
    [withSteps(), /checks nothing/],
    [{ ...withSteps(checked), assertion: "AD-016" }, /assertion: .*AD-016/],
    [{ steps: [checked] }, /assertion: is missing/],
    [{ ...withSteps(checked), world: "moon" }, /world.*moon/],
    [{ ...withSteps(checked), format_version: 2, novelty: true }, /is 2, but .* version 1 only/],
    ['{"assertion": "AD-003",\n"steps": [], "steps": []}', /repeats the key "steps" on line 2/],
    ["{,}", /is not JSON/],
    [`${"[".repeat(99)}${"]".repeat(99)}`, /nests deeper/],
    [Buffer.from([0x22, 0xe9, 0x22]), /Save it as UTF-8/],
  ])("bad vector %#", (vector, cause) => {
    expect(() => load(vector)).toThrow(cause);
  });

  test("a world with a wrong type or a repeated id", () => {
    const twice = { ...world, datasets: [world.datasets[0], world.datasets[0]] };
    expect(() => load(withSteps(checked), twice)).toThrow(/datasets\[1\] repeats the id/);
    expect(() => load(withSteps(checked), { ...world, policy_budget_s: "1" })).toThrow(
      /worlds\/reference\.json: policy_budget_s/,
    );
  });
});

test("GOV-04: an empty or missing folder is a usage error, before any case runs", async () => {
  const run = (vectors) =>
    runContract(governanceContract, { create: () => new InMemoryGovernanceSubject(), vectors });
  const empty = folderOf({ "worlds/reference.json": world, "vectors/README.md": "" });
  await expect(run(empty)).rejects.toMatchObject({
    code: "invalid_usage",
    message: expect.stringContaining("no vectors"),
  });
  await expect(run(`${empty}/gone`)).rejects.toThrow(/no such folder/);
});

describe("the exported files", () => {
  const files = governanceVectorFiles();

  test.each([
    ["as they are", (text) => text],
    ["with a BOM and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["as UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ])("load again %s", (_, save) => {
    const saved = Object.entries(files).map(([name, text]) => [name, save(text)]);
    const folder = folderOf({ ...Object.fromEntries(saved), "vectors/._lock.json": "\0" });
    expect(loadGovernanceVectors(folder)).toEqual(loadGovernanceVectors());
  });

  test("are all the files in the source folder, with its dedication", () => {
    const data = new URL("../../src/governance/data/", import.meta.url);
    const onDisk = readdirSync(new URL("vectors", data)).sort();
    expect(loadGovernanceVectors().map(({ name }) => `${name}.json`)).toEqual(onDisk);
    expect(files.LICENSE).toBe(readFileSync(new URL("LICENSE", data), "utf8"));
  });

  test("fit their JSON Schemas, which refuse a misspelt key", () => {
    const schema = (name) =>
      new Ajv2020().compile(JSON.parse(files[`schemas/${name}.schema.json`]));
    const isVector = schema("vector");
    expect(schema("world")(world)).toBe(true);
    for (const [name, text] of Object.entries(files)) {
      if (name.startsWith("vectors/")) expect(isVector(JSON.parse(text)), name).toBe(true);
    }
    expect(isVector(withSteps({ ...usage, expect: { exectued: false } }))).toBe(false);
    expect(isVector(withSteps({ ...usage, expect: {} }))).toBe(false);
    expect(schema("observation")({ decision: "REFUSED", reason: "X", extra: 1 })).toBe(true);
  });
});

test("a vector that 0.1.0 exported still loads whole", () => {
  const bytes = readFileSync(new URL("exported-by-0.1.0.json", import.meta.url));
  expect(load(bytes)).toMatchObject([JSON.parse(String(bytes))]);
});
