import { parseArgs } from "node:util";
import type ts from "typescript";
import { type LastRun, readLastRun, updated, writeLastRun } from "./last-run.js";
import { messagesIn } from "./message-text.js";
import { openProgram, reachedFrom } from "./reach.js";
import { GOAL, listSurvivors, scoreOf, summarize, survivorsOf } from "./report.js";
import { ADAPTERS, type Settings } from "./settings.js";
import { runStryker, type Span } from "./stryker.js";

const USAGE = `Usage: pnpm mutation-score <contract> [--survivors] [--file <part of a path>]...
  --survivors  Runs only the last run's survivors, and the files that have changed since.
  --file       Runs only these files.
Contracts: ${Object.keys(ADAPTERS).join(", ")}`;

function readArguments(): { contract: string; survivors?: boolean; file?: string[] } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { survivors: { type: "boolean" }, file: { type: "string", multiple: true } },
    });
    const [contract = ""] = positionals;
    if (positionals.length === 1 && Object.hasOwn(ADAPTERS, contract)) {
      return { contract, ...values };
    }
  } catch (error) {
    console.error((error as Error).message);
  }
  console.error(USAGE);
  process.exit(2);
}

function spanOf(node: ts.Node): Span {
  const file = node.getSourceFile();
  const at = (offset: number): Span["location"]["start"] => {
    const { line, character } = file.getLineAndCharacterOfPosition(offset);
    return { line: line + 1, column: character + 1 };
  };
  return { fileName: file.fileName, location: { start: at(node.getStart()), end: at(node.end) } };
}

const { contract, survivors, file: parts } = readArguments();
const settings: Settings = { contract, adapter: ADAPTERS[contract] as string, messages: {} };
const program = openProgram();
const declarations = reachedFrom(program, settings.adapter);
const files = [...new Set(declarations.map((node) => node.getSourceFile()))];
const last = readLastRun(contract);

const plans = files.map((file) => {
  const { fileName, text: source } = file;
  const own = declarations.filter((node) => node.getSourceFile() === file);
  settings.messages[fileName] = own
    .flatMap((node) => messagesIn(program.getTypeChecker(), node))
    .map((node) => [node.getStart(), node.end]);
  const earlier = last[fileName]?.source === source ? last[fileName].results : undefined;
  const chosen = parts?.some((part) => fileName.includes(part)) ?? true;
  if (!chosen) return { fileName, source, chosen, earlier, spans: [] };
  return survivors && earlier
    ? { fileName, source, chosen, earlier, spans: survivorsOf(earlier) }
    : { fileName, source, chosen, spans: own.map(spanOf) };
});
if (!plans.some(({ chosen }) => chosen)) {
  console.error(`${settings.adapter} reaches no file that matches ${parts?.join(" or ")}.`);
  process.exit(2);
}

const fresh = await runStryker(
  settings,
  plans.flatMap(({ spans }): Span[] => spans),
);
const run: LastRun = {};
for (const { fileName, source, chosen, earlier } of plans) {
  const own = fresh.filter((result) => result.fileName === fileName);
  if (earlier || chosen) run[fileName] = { source, results: earlier ? updated(earlier, own) : own };
}
writeLastRun(contract, run);

const results = plans.flatMap(({ fileName, chosen }) => (chosen && run[fileName]?.results) || []);
const partial = survivors || parts ? " (a partial run)" : "";
console.log([...listSurvivors(results), `${contract}${partial}: ${summarize(results)}`].join("\n"));
process.exitCode = scoreOf(results) < GOAL ? 1 : 0;
