import { Command } from "commander";
import { integer, withReportOptions, withSubjectOptions } from "../run/options.js";
import type { RunFlags } from "../run/run.js";

export function crashCommand(): Command {
  return withReportOptions(withSubjectOptions(new Command("crash")))
    .description("kill a writing process again and again, and check that nothing is lost or torn")
    .argument("<contract>", "an id, or the module:export of a contract of your own")
    .option("--kills <n>", "how many times", integer, 20)
    .action(async (contract: string, flags: RunFlags) => {
      const { run } = await import("../run/run.js");
      process.exitCode = await run(contract, flags);
    });
}
