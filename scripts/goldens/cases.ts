import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { GOLDENS_DIR } from "./goldens.js";

/** The inputs of a set, from its `cases.yaml`. */
export function readCases<Cases>(set: string): Cases {
  return parse(readFileSync(join(GOLDENS_DIR, set, "cases.yaml"), "utf8"));
}

/** A coded error is an answer too, and is frozen like any other. */
export async function outcomeOf(work: () => unknown): Promise<unknown> {
  try {
    return await work();
  } catch (error) {
    const { code, message } = error as { code?: string; message: string };
    if (code === undefined) throw error;
    return { error: code, message };
  }
}
