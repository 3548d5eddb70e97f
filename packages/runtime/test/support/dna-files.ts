import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";

/** The path of an outside file. Without the folder, the test is skipped. */
export function referencePath(context, ...parts) {
  const dir = process.env.PORTPROOF_REFERENCE_DIR;
  if (!dir) context.skip("needs PORTPROOF_REFERENCE_DIR");
  return join(dir, "dna", ...parts);
}

export function readReference(context, ...parts) {
  return parse(readFileSync(referencePath(context, ...parts), "utf8"));
}
