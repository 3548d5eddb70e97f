import { Command } from "commander";
import type { RoundtripOptions } from "../roundtrip.js";

export function roundtripCommand(): Command {
  return new Command("roundtrip")
    .description("check that each skill, AGENTS.md and soul in a folder writes back byte for byte")
    .argument("<dir>", "the folder to scan; nothing in it is changed")
    .option("--strict", "also fail on any diagnostic")
    .option("--json", "print one JSON object")
    .action(async (directory: string, options: RoundtripOptions) => {
      const { roundtrip } = await import("../roundtrip.js");
      await roundtrip(directory, options);
    });
}
