import { Command } from "commander";

interface InitFlags {
  dir: string;
  custom?: boolean;
}

export function initCommand(): Command {
  return new Command("init")
    .description("write an adapter skeleton, its fixture and a test file; never overwrites")
    .argument("[contract]", 'an id from "portproof list"')
    .option("--custom", "write a whole contract for a port of your own, in place of an adapter")
    .option("--dir <folder>", "where to write them", ".")
    .action(async (contract: string | undefined, flags: InitFlags, command: Command) => {
      if ((contract === undefined) !== (flags.custom === true)) {
        command.error("error: name a contract, or give --custom.");
      }
      const { init, initCustom } = await import("../init/init.js");
      await (contract === undefined ? initCustom(flags.dir) : init(contract, flags.dir));
    });
}
