import { Command } from "commander";

export function listCommand(): Command {
  return new Command("list")
    .description("show the contracts, or one contract's rules and cases")
    .argument("[contract]", "an id, or the module:export of a contract of your own")
    .option("--json", "print one JSON object")
    .action(async (contract: string | undefined, options: { json?: boolean }) => {
      const { list } = await import("../list.js");
      await list(contract, options.json === true);
    });
}
