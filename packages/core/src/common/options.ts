import { z } from "zod";
import { parseInput } from "./schemas.js";

/** A check that refuses any other option by name, so that a misspelt one is not passed over. */
export function onlyOptions(names: readonly string[]): <Options>(options: Options) => Options {
  const schema = z.strictObject(
    Object.fromEntries(names.map((name) => [name, z.any().optional()])),
  );
  return (options) => {
    parseInput(schema, options, "options");
    return options;
  };
}
