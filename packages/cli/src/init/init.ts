import { lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { catalog } from "@portproof/contracts/catalog";
import { codeOf, UsageError, unknownName } from "@portproof/kit";
import { printable } from "@portproof/kit/internal";
import { loadContract } from "../contracts.js";
import { print } from "../output.js";
import { EXAMPLES_PATH } from "../own-paths.js";
import { quoted } from "../run/rerun.js";
import { skeletonOf } from "./skeleton.js";

const CUSTOM_CONTRACT = "custom-contract.test.ts";

/** All the files or, if any is in the way, none. */
function writeNew(folder: string, files: { path: string; text: string }[]): void {
  try {
    const existing = files.filter(({ path }) => lstatSync(path, { throwIfNoEntry: false }));
    if (existing.length > 0) {
      const paths = existing.map(({ path }) => `  ${path}`);
      const advice = "Nothing was written. Choose another folder with --dir.";
      throw new UsageError(["These files exist:", ...paths, advice].join("\n"));
    }
    mkdirSync(folder, { recursive: true });
    for (const { path, text } of files) writeFileSync(path, text, { flag: "wx" });
  } catch (error) {
    if (error instanceof UsageError || !codeOf(error)) throw error;
    throw new UsageError(`Cannot write to ${folder}: ${(error as Error).message}`);
  }
}

export function initCustom(folder: string): void {
  if (folder === "") throw new UsageError("--dir needs a folder.");
  const path = join(folder, CUSTOM_CONTRACT);
  writeNew(folder, [{ path, text: readFileSync(join(EXAMPLES_PATH, CUSTOM_CONTRACT), "utf8") }]);
  const lines = [
    `Wrote ${path}: a port, its contract and their proof. It passes as it is:`,
    `  npx vitest run ${quoted(path)}`,
    "",
    "Replace the port with yours. The guide is node_modules/portproof/docs/custom-contracts.md.",
  ];
  print(printable(lines.join("\n")));
}

export async function init(id: string, folder: string): Promise<void> {
  if (!Object.hasOwn(catalog, id)) throw unknownName("contract", id, Object.keys(catalog));
  if (folder === "") throw new UsageError("--dir needs a folder.");
  const contract = await loadContract(id);
  const files = (await skeletonOf(contract)).map(({ name, text }) => ({
    path: join(folder, name),
    text,
  }));
  writeNew(folder, files);
  const [adapter, fixture, test] = files.map(({ path }) => path) as [string, string, string];
  const firstRule = contract.rules.find(({ builtIn }) => !builtIn)?.id;
  const lines = [
    `Wrote ${adapter}, ${fixture} and ${test}.`,
    "",
    "The tests run now, and fail until the methods are written:",
    `  npx vitest run ${quoted(test)}`,
    `  npx portproof run ${id} --subject ${quoted(`${fixture}:fixture`)}`,
    "",
    `A failure names the method to implement. \`npx portproof list ${id}\` shows the rules.`,
    `Take them one at a time: add --rule ${firstRule} to the command, or -t ${firstRule}/ to vitest.`,
  ];
  print(printable(lines.join("\n")));
}
