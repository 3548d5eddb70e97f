import { z } from "zod";
import { parseInput } from "./schemas.js";

/** As in `create: (context) => new Store(context)`. A contract may add any member to a context. */
function holdsSuiteContext(options: unknown): boolean {
  return "namespace" in Object(options) && "defer" in Object(options);
}

/** Refuses any other option by name, so that a misspelt one is not passed over. */
export function parseOptions<Schema extends z.ZodObject>(
  schema: Schema,
  options: unknown,
): z.output<Schema> {
  const lenient = holdsSuiteContext(options) && schema.strip();
  return parseInput(lenient || schema, options, "options") as z.output<Schema>;
}

/** The same check, for options that are parsed one by one. */
export function onlyOptions(names: readonly string[]): <Options>(options: Options) => Options {
  const schema = z.strictObject(
    Object.fromEntries(names.map((name) => [name, z.any().optional()])),
  );
  return (options) => {
    parseOptions(schema, options);
    return options;
  };
}
