// Replays the pairs named, or all of them, saves their verdicts and writes the docs page.
import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import pLimit from "p-limit";
import { Servers } from "../../shared/src/servers.js";
import { folderOf, install } from "./install.js";
import { renderPage } from "./page.js";
import type { Pair } from "./pair.js";
import { pairs } from "./pairs/index.js";
import type { Job, Observed } from "./side.js";
import { flipped, judge, TRIES, type Verdict } from "./verdict.js";

const { values: flags, positionals: named } = parseArgs({
  allowPositionals: true,
  options: { json: { type: "boolean" }, try: { type: "string" } },
});
const SIDE_LIMIT_MS = (flags.try ? 30 : 5) * 60_000;
const ids = pairs.map(({ id }) => id);
if (named.some((id) => !ids.includes(id))) {
  console.error(`Name none or some of: ${ids.join(", ")}`);
  process.exit(2);
}
const wanted = pairs.filter(({ id }) => named.length === 0 || named.includes(id));

install(wanted);
// Once, so that no process has to compile portproof.
await build({
  entryPoints: ["src/side.ts"],
  outdir: ".reports/bundle",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  banner: {
    js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);',
  },
});

const servers = new Servers();
const limit = pLimit(Math.max(2, availableParallelism()));

function runsOf({ catches }: Pair): Job["runs"] {
  if (flags.try) return [flags.try === "all" ? null : flags.try.split(",")];
  return catches ? Array(TRIES).fill(catches.cases) : [];
}

async function observe(pair: Pair, version: string): Promise<Observed> {
  const runs = runsOf(pair);
  return servers.using(pair.family.server, async (url) => {
    const job: Job = { id: pair.id, version, folder: folderOf(pair, version), url, runs };
    const child = fork(".reports/bundle/side.js", [JSON.stringify(job)], {
      execArgv: [],
      env: { ...process.env, MASTRA_TELEMETRY_DISABLED: "1", DO_NOT_TRACK: "1" },
      stdio: ["ignore", "ignore", "pipe", "ipc"],
      timeout: SIDE_LIMIT_MS,
    });
    let observed: Observed = { shown: "The process ended early", runs: [] };
    let log = "";
    child.on("message", (message: Observed) => {
      observed = message;
    });
    child.stderr?.on("data", (text) => {
      log = (log + text).slice(-1500);
    });
    const [code, signal] = await once(child, "close");
    if (code !== 0) console.error(`${pair.id} ${version} ended with ${code ?? signal}:\n${log}`);
    return observed;
  });
}

const readSaved = (): Record<string, Verdict> => JSON.parse(readFileSync("verdicts.json", "utf8"));

async function replay(pair: Pair): Promise<void> {
  const [before, after] = (await Promise.all(
    [pair.before, pair.after].map((version) => limit(() => observe(pair, version))),
  )) as [Observed, Observed];
  writeFileSync(`.reports/${pair.id}.json`, JSON.stringify({ before, after }, null, 2));
  const verdict = judge(pair, before, after);
  const { reproduced, cases, shown } = verdict;
  const flips = `fails before and passes after: ${flipped(before, after).join(" ") || "no case"}`;
  if (!reproduced) console.error(`NOT REPRODUCED ${pair.id}: ${shown.join("\n  and after: ")}`);
  if (cases.length > 0) console.error(`caught ${pair.id}: ${cases.join(" ")}`);
  else if (flags.try) console.error(`tried ${pair.id}: ${flips}`);
  else if (pair.catches) console.error(`NO LONGER CAUGHT: see .reports/${pair.id}.json`);
  else console.error(`missed ${pair.id}`);
  if (flags.try) return;
  if (!reproduced || (pair.catches && cases.length === 0)) process.exitCode = 1;
  const saved = { ...readSaved(), [pair.id]: verdict };
  const kept = Object.fromEntries(ids.map((id) => [id, saved[id]]));
  writeFileSync("verdicts.json", `${JSON.stringify(kept, null, 2)}\n`);
}

await Promise.all(wanted.map(replay)).finally(() => servers.stop());
if (flags.try) process.exit();

const saved = readSaved();
writeFileSync("../../../docs/replay.md", renderPage(saved));
const rows = wanted.map(({ id, package: name, before, after, fault }) => {
  const { reproduced, cases } = saved[id] as Verdict;
  return { id, package: name, before, after, fault, reproduced, caught: cases.length > 0, cases };
});
const count = (key: "reproduced" | "caught"): number => rows.filter((row) => row[key]).length;
console.log(
  flags.json
    ? JSON.stringify({ pairs: rows }, null, 2)
    : `${count("caught")} of ${count("reproduced")} reproduced bugs are caught.`,
);
