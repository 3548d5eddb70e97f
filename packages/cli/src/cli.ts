#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { commands } from "./commands/index.js";
import { EXIT, printJson } from "./output.js";

const program = new Command("portproof")
  .description("Learn which promise your adapter breaks.")
  .version(manifest.version)
  .addHelpText(
    "after",
    "\nExit status: 0 all is well, 1 a check failed, 2 bad usage or something did not load.",
  )
  .exitOverride();
for (const command of commands) program.addCommand(command().exitOverride());

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

async function explain(error: unknown): Promise<string> {
  if (error instanceof CommanderError) return error.message.replace(/^error: /, "");
  const { codeOf, showError } = await import("@portproof/kit");
  const { printable } = await import("@portproof/kit/internal");
  const expected = ["invalid_usage", "invalid_input", "not_found"].includes(codeOf(error) ?? "");
  const message = expected ? printable((error as Error).message) : showError(error);
  process.stderr.write(`error: ${message}\n`);
  return message;
}

try {
  await program.parseAsync();
} catch (error) {
  // Commander also throws after it has printed the help or the version.
  if (!(error instanceof CommanderError) || error.exitCode !== 0) {
    const message = await explain(error);
    if (process.argv.includes("--json")) printJson({ ok: false, error: message });
    process.exitCode = EXIT.usage;
  }
}
