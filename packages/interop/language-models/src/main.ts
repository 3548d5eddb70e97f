// Grades the packages named, or all of them and then writes the docs page.
import { writeFileSync } from "node:fs";
import { type Graded, grade } from "./grade.js";
import { renderPage } from "./page.js";
import { providers } from "./providers.js";

const all = providers.flatMap((provider) => provider.installed.map((name) => ({ provider, name })));
const wanted = process.argv.slice(2);
if (wanted.some((one) => !all.some(({ name }) => name === one))) {
  console.error(`Name none or some of: ${all.map(({ name }) => name).join(", ")}`);
  process.exit(2);
}

// Whatever a provider makes of its options, nothing goes to a real service.
const realFetch = globalThis.fetch;
globalThis.fetch = async (input, init) => {
  const { hostname } = new URL(input instanceof Request ? input.url : input);
  if (hostname !== "127.0.0.1") throw new Error(`Refused a request to ${hostname}`);
  return realFetch(input, init);
};
// Providers and the SDK log the errors that they are sent.
const { log } = console;
Object.assign(console, { log() {}, warn() {}, error() {} });
Object.assign(globalThis, { AI_SDK_LOG_WARNINGS: false });

const graded: Graded[] = [];
for (const { provider, name } of all) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const one = await grade(provider, name);
  graded.push(one);
  const counts = `${one.passed} passed, ${one.failed.length} failed`;
  log(
    [`${one.problems.length > 0 ? "FAIL" : "ok"} ${name}: ${counts}`, ...one.problems].join("\n"),
  );
}
const clean = graded.every(({ problems }) => problems.length === 0);
if (clean && wanted.length === 0) {
  writeFileSync("../../../docs/published-providers.md", renderPage(graded));
  log("Wrote docs/published-providers.md");
}
// A provider that cannot be aborted may still hold a timer.
process.exit(clean ? 0 : 1);
