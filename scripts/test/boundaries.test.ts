import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import { catalog } from "@portproof/contracts/catalog";
import * as suites from "@portproof/contracts/suites";
import { specimensOf } from "@portproof/mutants";
import ts from "typescript";
import { expect, test } from "vitest";

const ROOT = resolve(import.meta.dirname, "../..");
const NO_DRIVER = [
  "core",
  "kit",
  "probes",
  "runtime",
  "contracts",
  "in-memory",
  "filesystem",
  "bridges",
  "mutants",
];
const MAY_IMPORT = {
  core: [],
  kit: [],
  probes: ["kit"],
  runtime: ["core"],
  contracts: ["core", "kit", "probes", "runtime"],
  "in-memory": ["core"],
  filesystem: ["core"],
  sqlite: ["core"],
  postgres: ["core"],
  bridges: ["core"],
  mutants: NO_DRIVER,
  cli: NO_DRIVER,
};
const DRIVER = /^(better-sqlite3|sqlite-vec|pg|pgvector|drizzle-orm|@electric-sql\/.*)$/;

// The build copies this one module in, so it is no dependency of the package.
const isBundledProxy = (file, specifier) =>
  file === "postgres/testing/fault-proxy.ts" && specifier === "@portproof/probes/proxy";

const manifestOf = (folder) => JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
const declaredIn = ({ dependencies, peerDependencies }) => ({
  ...dependencies,
  ...peerDependencies,
});

const imports = Object.keys(MAY_IMPORT).flatMap((owner) => {
  const source = join(ROOT, "packages", owner, "src");
  const files = readdirSync(source, { recursive: true }).filter((file) => file.endsWith(".ts"));
  return files.flatMap((file) =>
    ts
      .preProcessFile(readFileSync(join(source, file), "utf8"))
      .importedFiles.filter(({ fileName }) => !isBundledProxy(`${owner}/${file}`, fileName))
      .map(({ fileName }) => ({
        owner,
        file: `${owner}/${file}`,
        specifier: fileName,
        library: /^(?!\.)(@[^/]+\/)?[^/]+/.exec(isBuiltin(fileName) ? "" : fileName)?.[0],
        path:
          fileName.startsWith(".") &&
          relative(dirname(source), join(source, dirname(file), fileName)),
      })),
  );
});
const where = (matches) =>
  imports.filter(matches).map(({ file, specifier }) => `${file} imports ${specifier}`);

test("the table covers every package", () => {
  const folders = readdirSync(join(ROOT, "packages")).filter(
    (name) => !["interop", "bench"].includes(name),
  );
  expect(folders.sort()).toEqual(Object.keys(MAY_IMPORT).sort());
});

test("a package imports only those of ours that it may, and only by name", () => {
  const ours = ({ library }) => /^@portproof\/(.*)/.exec(library ?? "")?.[1];
  expect(imports.filter(ours).length).toBeGreaterThan(0);
  expect(where((one) => ours(one) && !MAY_IMPORT[one.owner].includes(ours(one)))).toEqual([]);
  expect(where(({ path }) => `${path}`.startsWith(".."))).toEqual([]);
});

test("only the binding imports vitest, and only the describe functions import the binding", () => {
  expect(where(({ library }) => library === "vitest")).toEqual(["kit/vitest.ts imports vitest"]);
  expect(
    where(
      ({ file, specifier }) =>
        /(\/vitest|\/suites?)(\.js)?$/.test(specifier) && !/\/suites?\.ts$/.test(file),
    ),
  ).toEqual([]);
});

test("only the two SQL packages import a driver", () => {
  const owners = imports.filter(({ library }) => DRIVER.test(library)).map(({ owner }) => owner);
  expect([...new Set(owners)]).toEqual(["sqlite", "postgres"]);
});

test("each library is declared by its package, and at the same version by the root", () => {
  const root = declaredIn(manifestOf("."));
  const undeclared = ({ owner, library }) => {
    const version = declaredIn(manifestOf(`packages/${owner}`))[library];
    return (
      library &&
      (!version || (version !== "workspace:*" && ![version, "*"].includes(root[library])))
    );
  };
  expect(where(undeclared)).toEqual([]);
});

test("an optional peer takes any version, so that it never stops an install", () => {
  const peers = [".", ...Object.keys(MAY_IMPORT).map((name) => `packages/${name}`)].flatMap(
    (folder) => Object.values(manifestOf(folder).peerDependencies ?? {}),
  );
  expect([...new Set(peers)]).toEqual(["*"]);
});

test("every contract is in the catalog, with its describe function and its specimens", async () => {
  const folder = join(ROOT, "packages/contracts/src");
  const ids = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith("/contract.ts"))
    .map(dirname);
  expect(Object.keys(catalog).sort()).toEqual(ids.sort());
  expect(Object.keys(specimensOf).sort()).toEqual(ids);
  for (const id of ids) {
    expect((await catalog[id]()).id).toBe(id);
    const name = `describe-${id}-contract`.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    expect(Object.keys(suites)).toContain(name);
  }
});
