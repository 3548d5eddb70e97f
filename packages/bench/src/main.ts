// Each file in benchmarks/ exports `measure(): Promise<Target[]>`, and logs to standard error.
import { readdirSync } from "node:fs";
import { Argument, Command } from "commander";
import type { Target } from "./target.js";

const folder = new URL("benchmarks/", import.meta.url);
const names = readdirSync(folder).map((file) => file.replace(/\.ts$/, ""));

const program = new Command("pnpm bench")
  .addArgument(new Argument("[names...]", "benchmarks to run; all by default").choices(names))
  .option("--json", "print one JSON object")
  .parse();
const { json } = program.opts<{ json?: boolean }>();

const targets: Target[] = [];
for (const name of program.args.length > 0 ? program.args : names) {
  const benchmark = (await import(new URL(`${name}.ts`, folder).href)) as {
    measure(): Promise<Target[]>;
  };
  for (const target of await benchmark.measure()) {
    targets.push(target);
    const figure = `${Number(target.measured.toPrecision(3))} (${target.target})`;
    if (!json) console.log(`${target.met ? "met   " : "MISSED"}  ${target.name}: ${figure}`);
  }
}
if (json) console.log(JSON.stringify({ targets }, null, 2));
process.exitCode = targets.every(({ met }) => met) ? 0 : 1;
