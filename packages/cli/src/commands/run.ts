import { Command } from "commander";
import { withGradingOptions } from "../run/options.js";
import type { RunFlags } from "../run/run.js";

export function runCommand(): Command {
  return withGradingOptions(new Command("run"))
    .description("grade adapters against a contract")
    .option("--matrix", "also run the contract's mutants, and show which rules catch them")
    .option("--mutants", "the same as --matrix")
    .option("--no-skips", "fail the run if a case is skipped")
    .option("--verbose", "list every case")
    .option("--junit <file>", "also write JUnit XML")
    .option("--markdown <file>", "also write a summary in Markdown")
    .option("--html <file>", "also write one self-contained page")
    .action(async (contract: string, flags: RunFlags) => {
      const { run } = await import("../run/run.js");
      process.exitCode = await run(contract, flags);
    });
}
