// Packs the tarballs, and uses them from folders outside the checkout as a newcomer would.
import assert from "node:assert/strict";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { step } from "./shell.js";

const scratch = mkdtempSync(join(tmpdir(), "portproof-packages-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

// pnpm passes its own settings on in variables that npm warns about.
for (const name of Object.keys(process.env)) {
  if (/^npm_config_(verify_deps|_jsr|npm_globalconfig|recursive)/.test(name))
    delete process.env[name];
}

function consumer(name: string, ...packages: string[]): string {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  step(`npm install --prefer-offline --no-audit --no-fund ${packages.join(" ")}`, folder);
  return folder;
}

const tarball = (name: string): string => `../${name}-${manifest.version}.tgz`;
const pinned = (...names: (keyof typeof manifest.devDependencies)[]): string[] =>
  names.map((name) => `${name}@${manifest.devDependencies[name]}`);

step(`pnpm pack --pack-destination "${scratch}" --silent`);
const tools = pinned("vitest", "vite", "minisearch", "typescript", "tsx", "@types/node");
const author = consumer("author", tarball("portproof"), ...tools);
for (const driver of ["better-sqlite3", "sqlite-vec", "pg", "drizzle-orm"]) {
  assert(!existsSync(join(author, "node_modules", driver)), `${driver} was installed`);
}
const examples = readdirSync("docs/examples").filter((file) => /^(minisearch|without)/.test(file));
for (const file of examples) copyFileSync(join("docs/examples", file), join(author, file));
step("npx vitest run", author);
step("npx portproof run record-search --subject minisearch-fixture.ts:fixture", author);
step("npx tsx without-vitest.ts", author);
step(
  `npx tsc --noEmit --strict --module nodenext --target es2022 --skipLibCheck ${examples.join(" ")}`,
  author,
);
step("npx portproof run all", author);

step(
  `pnpm --filter @portproof/core --filter @portproof/in-memory pack --pack-destination "${scratch}"`,
);
const product = consumer("product", tarball("portproof-core"), tarball("portproof-in-memory"));
const installed = readdirSync(join(product, "node_modules")).filter(
  (name) => !name.startsWith("."),
);
assert.deepEqual(installed, ["@portproof", "zod"], "core and one adapter bring no test code");
writeFileSync(
  join(product, "use.js"),
  `import assert from "node:assert/strict";
  import { InMemorySearchProvider } from "@portproof/in-memory";
  const search = new InMemorySearchProvider();
  await search.index([{ scope: "s", kind: "note", name: "a", text: "walrus" }]);
  assert.equal((await search.search({ scope: "s", query: "walrus", k: 1 }))[0].name, "a");`,
);
step("node use.js", product);
