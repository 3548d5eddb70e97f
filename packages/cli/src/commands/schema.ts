import { Command } from "commander";
import { printJson } from "../output.js";

export function schemaCommand(): Command {
  return new Command("schema")
    .description("print the JSON Schemas of a port's methods, for an adapter in another language")
    .argument("[port]", "such as vector-store (default: every port)")
    .action(async (port: string | undefined) => {
      const { portSchemas } = await import("../schema.js");
      printJson(await portSchemas(port));
    });
}
