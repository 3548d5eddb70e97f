import { Command } from "commander";
import { printOverview, savedListing } from "../list/overview.js";
import { printJson } from "../output.js";

export function listCommand(): Command {
  return new Command("list")
    .description("show the contracts, or one contract's rules and cases")
    .argument("[contract]", "an id, or the module:export of a contract of your own")
    .option("--json", "print one JSON object")
    .action(async (contract: string | undefined, options: { json?: boolean }) => {
      const saved = contract === undefined && savedListing();
      if (saved) return options.json ? printJson(saved) : printOverview(saved);
      const { list } = await import("../list/contracts.js");
      await list(contract, options.json === true);
    });
}
