// Runs the jobs named, or all of them, and writes the docs page once each has a clean report.
import { spawnSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { renderPage } from "./page.js";
import { dropReport, type Graded, hasReport, readReport } from "./reports.js";

const subjects = readdirSync("src/subjects").map((file) => file.replace(/\.ts$/, ""));
const jobs = [...subjects, "graphs", "comparison"];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : jobs;
if (wanted.some((job) => !jobs.includes(job))) {
  console.error(`Name none or some of: ${jobs.join(", ")}`);
  process.exit(2);
}

const env = { ...process.env, LANGSMITH_TRACING: "false", LANGCHAIN_TRACING_V2: "false" };
for (const job of wanted) {
  dropReport(job);
  const program = subjects.includes(job) ? ["src/grade.ts", job] : [`src/${job}/main.ts`];
  const run = spawnSync(process.execPath, [...process.execArgv, ...program], {
    stdio: "inherit",
    env,
  });
  if (run.status !== 0) process.exitCode = 1;
}

if (jobs.every(hasReport)) {
  const graded = subjects.map((id) => readReport<Graded>(id));
  const page = renderPage(graded, readReport("graphs"), readReport("comparison"));
  writeFileSync("../../../docs/published-langgraph.md", page);
  console.log("Wrote docs/published-langgraph.md");
}
