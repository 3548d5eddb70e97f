import { type Command, InvalidArgumentError } from "commander";

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function integer(value: string): number {
  if (!/^-?\d+$/.test(value)) throw new InvalidArgumentError("It must be an integer.");
  return Number(value);
}

/** What every command that grades subjects takes. */
export function withSubjectOptions(command: Command): Command {
  return command
    .option(
      "--subject <module:export>",
      "a fixture, an array of them, or a function that returns either; repeatable (default: the in-memory reference)",
      collect,
    )
    .option("--seed <n>", "seed for generated inputs", integer)
    .option("--json", "print one JSON object");
}

export function withReportOptions(command: Command): Command {
  return command
    .option("--no-skips", "fail the run if a case is skipped")
    .option("--verbose", "list every case")
    .option("--junit <file>", "also write JUnit XML")
    .option("--markdown <file>", "also write a summary in Markdown")
    .option("--html <file>", "also write one self-contained page");
}

/** What chooses a contract's cases, and how they are run. */
export function withGradingOptions(command: Command): Command {
  return withSubjectOptions(command)
    .argument(
      "[contract]",
      'an id from "portproof list", "all", or your own as module:export (default: those of portproof.config.*)',
    )
    .option("--config <file>", "the file that maps contracts to their subjects")
    .option("--exec <command>", "grade a program that speaks the wire protocol")
    .option("--rule <id>", "run only this rule or case; repeatable", collect)
    .option("--timeout <ms>", "time limit of one case", integer)
    .option("--concurrency <n>", "how many cases may run at once", integer)
    .option("--deep", "keep each generated case trying new inputs for 10 s")
    .option("--budget <seconds>", "the same, for this long", integer)
    .option("--isolate", "give each case a process of its own")
    .option("--vectors <dir>", "governance only: use this folder's worlds and vectors");
}
