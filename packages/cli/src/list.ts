import type { AnyContract } from "@portproof/kit";
import { needName } from "@portproof/kit/internal";
import { contractIds, isCustom, loadContract } from "./contracts.js";
import { colors, plural, print, printJson } from "./output.js";

function toJson({ id, title, ruleSet, rules }: AnyContract): object {
  return {
    id,
    title,
    ruleSet,
    rules: rules.map((rule) => ({
      id: rule.id,
      title: rule.title,
      ...(rule.builtIn && { builtIn: true }),
      cases: rule.cases.map((one) => one.id),
    })),
  };
}

function printOverview(contracts: AnyContract[]): void {
  const width = Math.max(...contracts.map(({ id }) => id.length));
  for (const { id, title, rules } of contracts) {
    print(
      `${colors.bold(id.padEnd(width))}  ${plural(rules.length, "rule").padStart(8)}  ${title}`,
    );
  }
  print("", colors.dim("portproof list <contract> shows its rules and cases."));
}

function printRules({ id, title, rules }: AnyContract): void {
  print(`${colors.bold(id)}  ${title}`, "");
  for (const rule of rules) {
    print(`${colors.bold(rule.id)}  ${rule.title}${rule.builtIn ? " (built in)" : ""}`);
    for (const one of rule.cases) {
      const needs = one.needs.length > 0 ? `  needs ${one.needs.map(needName).join(", ")}` : "";
      print(`  ${one.id}${colors.dim(needs)}`);
    }
  }
}

/** A user's module may print as it loads, which must stay out of the listing. */
async function loadQuietly(ids: string[]): Promise<AnyContract[]> {
  const { write } = process.stdout;
  process.stdout.write = process.stderr.write.bind(process.stderr);
  try {
    return await Promise.all(ids.map(loadContract));
  } finally {
    process.stdout.write = write;
  }
}

export async function list(name: string | undefined, json: boolean): Promise<void> {
  const contracts = await loadQuietly(contractIds(name ?? "all"));
  if (json) printJson({ contracts: contracts.map(toJson) });
  else if (name === undefined) printOverview(contracts);
  else for (const contract of contracts) printRules(contract);
  // It may also have left a socket or a timer open.
  if (name !== undefined && isCustom(name)) process.stdout.write("", () => process.exit());
}
