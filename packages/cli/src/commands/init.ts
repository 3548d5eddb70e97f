import { Command } from "commander";

export function initCommand(): Command {
  return new Command("init")
    .description("write an adapter skeleton, its fixture and a test file; never overwrites")
    .argument("<contract>", 'an id from "portproof list"')
    .option("--dir <folder>", "where to write them", ".")
    .action(async (contract: string, { dir }: { dir: string }) => {
      const { init } = await import("../init/init.js");
      await init(contract, dir);
    });
}
