import { Command } from "commander";
import type { ProbeFlags } from "../probe/probe.js";
import { integer } from "../run/options.js";

export function probeCommand(): Command {
  return new Command("probe")
    .description(
      "find the contract, the bridge and the capabilities of an adapter, and print a fixture",
    )
    .argument("[contract]", 'an id from "portproof list" (default: the one that fits)')
    .requiredOption(
      "--subject <module:export>",
      "a fixture whose create returns the adapter, or a framework's own object",
    )
    .option("--timeout <ms>", "time limit of one case", integer)
    .option("--json", "print one JSON object")
    .action(async (contract: string | undefined, flags: ProbeFlags) => {
      const { probe } = await import("../probe/probe.js");
      process.exitCode = await probe(contract, flags);
    });
}
