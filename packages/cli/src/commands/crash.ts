import { Command, Option } from "commander";
import type { CrashFlags } from "../crash/crash.js";

export function crashCommand(): Command {
  return new Command("crash")
    .description("kill a writing process again and again, and check that nothing is lost or torn")
    .argument("<contract>", "an id, or the module:export of a contract of your own")
    .option("--subject <module:export>", "a fixture that has reopen, or an array of them")
    .option("--kills <n>", "how many times", Number, 20)
    .option("--seed <n>", "seed for the moments of the kills", Number)
    .addOption(new Option("--writer <orders>").hideHelp())
    .action(async (contract: string, flags: CrashFlags & { writer?: string }) => {
      if (flags.writer) {
        const { serveUntilKilled } = await import("../crash/writer.js");
        return serveUntilKilled(JSON.parse(flags.writer));
      }
      const { crash } = await import("../crash/crash.js");
      const status = await crash(contract, flags);
      // The adapter ran in this process, and its open sockets must not keep it alive.
      process.stdout.write("", () => process.exit(status));
    });
}
