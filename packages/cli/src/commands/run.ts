import { Command } from "commander";
import { withGradingOptions, withReportOptions } from "../run/options.js";
import type { RunFlags } from "../run/run.js";

export function runCommand(): Command {
  return withReportOptions(withGradingOptions(new Command("run")))
    .description("grade adapters against a contract")
    .option("--matrix", "also run the contract's mutants, and show which rules catch them")
    .option("--mutants", "the same as --matrix")
    .action(async (contract: string | undefined, flags: RunFlags) => {
      const { run } = await import("../run/run.js");
      process.exitCode = await run(contract, flags);
    });
}
