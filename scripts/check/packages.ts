// Lints every tarball, and installs them as an adapter's author and as a product would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import {
  assertNoDriver,
  emptyProject,
  exampleProject,
  gradeFromCommand,
  gradeFromVitest,
  installedIn,
  NPM_INSTALL,
  pack,
  pinned,
  scratch,
  tarballOf,
  typeCheck,
} from "./consumer.js";
import { otherRunners } from "./runners.js";
import { quietStep, step } from "./shell.js";

const scoped = readdirSync("packages")
  .map((folder) => join("packages", folder, "package.json"))
  .filter((path) => existsSync(path))
  .map((path) => JSON.parse(readFileSync(path, "utf8")))
  .filter((manifest) => !manifest.private);

function lint(tarballs: string[]): void {
  for (const tarball of tarballs) {
    const files = execFileSync("tar", ["-tzf", tarball], { encoding: "utf8" }).split("\n");
    for (const file of ["LICENSE", "NOTICE.md", "README.md"]) {
      assert(files.includes(`package/${file}`), `${tarball} lacks ${file}`);
    }
  }
  const linters = ["publint run --strict", "attw --profile esm-only --no-definitely-typed"];
  const inParallel = `xargs -0 -n 1 -P ${availableParallelism()}`;
  for (const linter of linters) {
    const tool = `scripts/check/node_modules/.bin/${linter}`;
    quietStep(`printf '%s\\0' "${scratch}"/*.tgz | ${inParallel} ${tool}`);
  }
}

function gradeAsAuthor(): void {
  const project = exampleProject("author");
  const tools = pinned("vitest", "vite", "typescript", "tsx", "@types/node");
  step(`${NPM_INSTALL} -D "${tarballOf("portproof")}" ${tools}`, project);
  assertNoDriver(project);
  gradeFromVitest(project);
  gradeFromCommand(project);
  step("npx tsx without-vitest.ts", project);
  typeCheck(project);
  quietStep("npx portproof run all", project);
  step("npx portproof init --custom && npx vitest run custom-contract", project);
  step("npx tsc --skipLibCheck --module nodenext minisearch-provider.ts", project);
  step("npm prune --omit=dev && node minisearch-provider.js", project);
  assert(!installedIn(project).includes("portproof"), "the adapter loads in production");
}

function useAsProduct(): void {
  const project = emptyProject("product");
  const ours = ["@portproof/core", "@portproof/in-memory"];
  step(`${NPM_INSTALL} ${ours.map((name) => `"${tarballOf(name)}"`).join(" ")}`, project);
  const libraries = ["@exodus/bytes", "@js-sdsl/ordered-map", "zod"];
  assert.deepEqual(
    installedIn(project),
    [...ours, ...libraries].sort(),
    "a product gets no test code",
  );
  writeFileSync(
    join(project, "use.js"),
    `import assert from "node:assert/strict";
    import { InMemorySearchProvider } from "@portproof/in-memory";
    const search = new InMemorySearchProvider();
    await search.index([{ scope: "s", kind: "note", name: "a", text: "walrus" }]);
    assert.equal((await search.search({ scope: "s", query: "walrus", k: 1 }))[0].name, "a");`,
  );
  step("node use.js", project);
}

/** No linter follows an import from one package into another. */
function loadEveryScopedEntryPoint(): void {
  const project = emptyProject("scoped");
  const tarballs = scoped.map(({ name }) => `"${tarballOf(name)}"`).join(" ");
  const tools = pinned("vitest", "vite", "typescript", "@types/node");
  // Without scripts, nothing compiles. The SQLite addon loads only when a database is opened.
  step(`${NPM_INSTALL} --ignore-scripts ${tarballs} ${tools}`, project);
  const names = scoped.flatMap(({ name, exports }) =>
    Object.keys(exports).map((subpath) => name + subpath.slice(1)),
  );
  const importsOf = (some: string[]): string =>
    some.map((name, at) => `export * as entry${at} from "${name}";\n`).join("");
  writeFileSync(join(project, "load.js"), importsOf(names));
  step("node load.js", project);
  // Drizzle's own declarations need skipLibCheck.
  writeFileSync(
    join(project, "types.ts"),
    importsOf(names.filter((name) => !/postgres/.test(name))),
  );
  step(
    "npx tsc --noEmit --strict --target es2022 --types node --module nodenext types.ts",
    project,
  );
}

lint(pack("portproof", ...scoped.map(({ name }) => name)));
gradeAsAuthor();
useAsProduct();
loadEveryScopedEntryPoint();
otherRunners();
