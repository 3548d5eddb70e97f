// Grades the subjects named, or all of them, and writes the docs page once all have a clean report.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { renderPage } from "./page.js";

const all = readdirSync("src/subjects").map((file) => file.replace(/\.ts$/, ""));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;
if (wanted.some((id) => !all.includes(id))) {
  console.error(`Name none or some of: ${all.join(", ")}`);
  process.exit(2);
}

const reportPath = (id: string): string => `.reports/${id}.json`;
const env = { ...process.env, MASTRA_TELEMETRY_DISABLED: "1", DO_NOT_TRACK: "1" };

for (const id of wanted) {
  rmSync(reportPath(id), { force: true });
  const args = [...process.execArgv, "src/grade.ts", id];
  if (spawnSync(process.execPath, args, { stdio: "inherit", env }).status !== 0)
    process.exitCode = 1;
}

if (all.every((id) => existsSync(reportPath(id)))) {
  const graded = all.map((id) => JSON.parse(readFileSync(reportPath(id), "utf8")));
  writeFileSync("../../../docs/published-stores.md", renderPage(graded));
  console.log("Wrote docs/published-stores.md");
}
