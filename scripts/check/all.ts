import { existsSync, readdirSync, readFileSync } from "node:fs";
import { THOROUGH } from "../../vitest.workspace.js";
import { step } from "./shell.js";
import { SKIPPED_LIST } from "./skipped-reporter.js";

if (!process.env.DATABASE_URL) {
  console.error(`check:all needs DATABASE_URL: races and locks cannot be proved on embedded PGlite.
Point it at a throwaway PostgreSQL with pgvector 0.8 or later, as a superuser. For example:

  docker run --rm -d -p 127.0.0.1:5432:5432 -e POSTGRES_HOST_AUTH_METHOD=trust pgvector/pgvector:pg18
  export DATABASE_URL=postgres://postgres@127.0.0.1:5432/postgres

Without Docker, "bash .ci/run" installs a server with micromamba and runs everything.`);
  process.exit(1);
}

/** The thorough tests, and each test that uses Postgres, itself or through shared subjects. */
function leftByPnpmTest(): string[] {
  const packages = readdirSync("packages").map((name) => `packages/${name}/test`);
  const tests = [...packages, "scripts/test", "docs/examples"]
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => `${folder}/${file}`),
    );
  const usesPostgres = /^packages\/postgres\/|@?portproof\/postgres|subjects\/durable|memory-layer/;
  const onPostgres = tests.filter(
    (path) => path.endsWith(".test.ts") && usesPostgres.test(path + readFileSync(path, "utf8")),
  );
  return [...THOROUGH, ...onPostgres];
}

step("pnpm lint");
step("pnpm check:types");
const files = process.argv.includes("--after-test") ? leftByPnpmTest() : [];
const reporters = "--reporter=default --reporter=./scripts/check/skipped-reporter.ts";
step(`pnpm exec vitest run ${reporters} ${files.join(" ")}`);
// Packing builds.
step("pnpm check:packages");

const skipped = readFileSync(SKIPPED_LIST, "utf8");
console.log(`\nAll checks passed. ${skipped ? `Not run:\n\n${skipped}` : "Nothing was skipped."}`);
