// Runs the parts and jobs named, or all of them, and writes each page whose jobs have all been clean.
import { execFile, execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { programsOf } from "./conda.js";
import { writePages } from "./pages.js";
import { folderOf, type Job, jobsOf, type Part, parts } from "./parts.js";
import { dropReport } from "./reports.js";
import { Servers } from "./servers.js";

const NO_TELEMETRY = {
  MASTRA_TELEMETRY_DISABLED: "1",
  DO_NOT_TRACK: "1",
  LANGSMITH_TRACING: "false",
  LANGCHAIN_TRACING_V2: "false",
};

const all = Object.values(parts).flatMap(jobsOf);
const named = process.argv.slice(2);
const isCalled = (job: Job, name: string): boolean => name === job.name || name === job.part.name;
if (named.some((name) => !all.some((job) => isCalled(job, name)))) {
  const names = new Set(all.flatMap(({ part, name }) => [part.name, name]));
  console.error(`Name none or some of:\n${[...names].join("\n")}`);
  process.exit(2);
}
const jobs = all.filter((job) => named.length === 0 || named.some((name) => isCalled(job, name)));
const wanted = [...new Set(jobs.map(({ part }) => part))];

function nodeFor({ node }: Part): string {
  if (Number.parseInt(process.versions.node, 10) >= node) return process.execPath;
  return `${programsOf(`node${node}`, "node", [`nodejs=${node}`], `use Node ${node}`)}/node`;
}

function run({ name, part, args }: Job, urls: NodeJS.ProcessEnv): Promise<void> {
  dropReport(name);
  const env = { ...process.env, ...NO_TELEMETRY, ...urls };
  const options = { cwd: folderOf(part.name), env, maxBuffer: 2 ** 28 };
  return new Promise((done) => {
    execFile(nodeFor(part), args, options, (error, stdout, stderr) => {
      // Adapters log the errors that they are given, so only the end of that is of use.
      console.log(error ? `FAIL ${name}\n${stdout}${stderr.slice(-2000)}` : `ok ${name}`);
      if (error) process.exitCode = 1;
      done();
    });
  });
}

const servers = new Servers();
try {
  for (const part of wanted) {
    nodeFor(part);
    const install = ["install", "--frozen-lockfile", "--loglevel=error"];
    execFileSync("pnpm", install, { cwd: folderOf(part.name), stdio: "inherit" });
  }
  const needed = wanted.flatMap((part) => part.servers);
  const urls = await servers.variables(needed);
  await servers.using(
    needed.find((server) => server === "postgres"),
    (DATABASE_URL) => {
      const limit = pLimit(Math.min(3, availableParallelism()));
      return Promise.all(jobs.map((job) => limit(() => run(job, { ...urls, DATABASE_URL }))));
    },
  );
  writePages();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
} finally {
  await servers.stop();
}
