// Runs the files in benchmarks/. It exits with 1 on a fault or a regression, and never for a time alone.
import { readdirSync } from "node:fs";
import { whyNoRealServer } from "@portproof/postgres/testing";
import { Argument, Command } from "commander";
import type { Figure } from "./figure.js";
import { readRecorded, record } from "./recorded.js";
import { fails, judge, measureUntilSure } from "./verdict.js";

interface Benchmark {
  needsPostgres?: boolean;
  /** Logs to standard error, and throws if the work that it times is not done right. */
  measure(): Promise<Figure[]>;
}

const folder = new URL("benchmarks/", import.meta.url);
const names = readdirSync(folder).map((file) => file.replace(/\.ts$/, ""));

const program = new Command("pnpm bench")
  .addArgument(new Argument("[names...]", "benchmarks to run; all by default").choices(names))
  .option("--json", "print one JSON object")
  .option("--record", "hold later runs to this run's ratios to peers")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse();
const options = program.opts<{ json?: boolean; record?: boolean }>();
const named = program.args.length > 0;

const report = { ok: true, figures: [] as object[], skipped: [] as string[] };

function print(status: string, line: string): void {
  if (!options.json) console.log(`${status.padEnd(10)}  ${line}`);
}

async function run(benchmark: string): Promise<void> {
  const { needsPostgres, measure }: Benchmark = await import(`${folder}${benchmark}.ts`);
  const missing = needsPostgres && whyNoRealServer();
  if (missing) {
    if (named) program.error(`The ${benchmark} benchmark ${missing}.`);
    report.skipped.push(benchmark);
    return print("skipped", `${benchmark} ${missing}`);
  }
  const figures = await measureUntilSure(measure, options.record ? {} : readRecorded()[benchmark]);
  if (options.record) record(benchmark, figures);
  const recorded = readRecorded()[benchmark];
  for (const figure of figures) {
    const verdict = judge(figure, recorded?.[figure.name]);
    if (fails(verdict)) report.ok = false;
    report.figures.push({ benchmark, ...figure, status: verdict.status });
    const detail = figure.detail ? ` (${figure.detail})` : "";
    print(verdict.status, `${benchmark}: ${figure.name}: ${verdict.text}${detail}`);
  }
}

for (const benchmark of named ? program.args : names) {
  await run(benchmark).catch((error) => {
    console.error(`The ${benchmark} benchmark failed.`, error);
    report.ok = false;
  });
}
if (options.json) console.log(JSON.stringify(report, null, 2));
process.exitCode = report.ok ? 0 : 1;
