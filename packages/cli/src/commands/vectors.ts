import { Command, Option } from "commander";

interface Options {
  export?: string;
  force?: boolean;
  vectors?: string;
  json?: boolean;
}

export function vectorsCommand(): Command {
  return new Command("vectors")
    .description("list the governance vectors, or export them for a runner in another language")
    .option("--export <dir>", "write the world, the vectors, their JSON Schemas and the dedication")
    .option("--force", "with --export, replace files that differ")
    .addOption(
      new Option("--vectors <dir>", "check and list that folder's vectors instead").conflicts(
        "export",
      ),
    )
    .addOption(new Option("--json", "print one JSON object").conflicts("export"))
    .action(async (options: Options) => {
      const { exportVectors, listVectors } = await import("../vectors.js");
      if (options.export === undefined) listVectors(options.vectors, options.json === true);
      else exportVectors(options.export, options.force === true);
    });
}
