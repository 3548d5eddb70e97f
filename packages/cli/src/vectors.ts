import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { governanceVectorFiles, loadGovernanceVectors } from "@portproof/contracts";
import { codeOf, UsageError } from "@portproof/kit";
import { printable } from "@portproof/kit/internal";
import { plural, print, printJson } from "./output.js";

export function listVectors(folder: string | undefined, json: boolean): void {
  const vectors = loadGovernanceVectors(folder).map((vector) => {
    const { name, assertion, basis = "published", steps, rules_out = null } = vector;
    const hasStrictSteps = steps.some((step) => "expect_strict" in step);
    const mixed = basis === "published" && hasStrictSteps;
    return { name, assertion, basis: mixed ? "both" : basis, steps: steps.length, rules_out };
  });
  if (json) {
    printJson({ vectors });
    return;
  }
  const width = Math.max(...vectors.map(({ name }) => name.length));
  print(`${"name".padEnd(width)}  assertion  steps  basis      rules out`);
  for (const { name, assertion, basis, steps, rules_out } of vectors) {
    const count = String(steps).padStart(5);
    print(
      printable(
        `${name.padEnd(width)}  ${assertion}     ${count}  ${basis.padEnd(9)}  ${rules_out ?? ""}`,
      ).trimEnd(),
    );
  }
  const total = vectors.reduce((sum, { steps }) => sum + steps, 0);
  print("", `${plural(vectors.length, "vector")}, ${plural(total, "step")}`);
}

/** Writes nothing if that would lose someone's edits. */
export function exportVectors(folder: string, force: boolean): void {
  if (folder === "") throw new UsageError("--export needs a folder.");
  const files = Object.entries(governanceVectorFiles()).map(([name, text]) => ({
    path: join(folder, name),
    text,
  }));
  try {
    const edited = files
      .filter(({ path, text }) => !force && existsSync(path) && readFileSync(path, "utf8") !== text)
      .map(({ path }) => `  ${path}`);
    if (edited.length > 0) {
      const advice = "Nothing was written. Choose another folder, or replace them with --force.";
      throw new UsageError(["These files exist and differ:", ...edited, advice].join("\n"));
    }
    for (const { path, text } of files) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    }
  } catch (error) {
    if (error instanceof UsageError || !codeOf(error)) throw error;
    throw new UsageError(`Cannot export to ${folder}: ${(error as Error).message}`);
  }
  print(printable(`Wrote ${files.length} files to ${folder}`));
}
