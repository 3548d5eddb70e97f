import { Command } from "commander";
import type { GradingFlags } from "../run/grade.js";
import { withGradingOptions } from "../run/options.js";

export function knownFailuresCommand(): Command {
  return withGradingOptions(new Command("known-failures"))
    .description("print today's failures as a fixture's knownFailures")
    .action(async (contract: string, flags: GradingFlags) => {
      const { knownFailures } = await import("../known-failures.js");
      process.exitCode = await knownFailures(contract, flags);
    });
}
