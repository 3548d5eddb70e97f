import type { AnyContract } from "@portproof/kit";
import { needName } from "@portproof/kit/internal";
import { contractIds, loadContract } from "./contracts.js";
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

function printOverview(contracts: AnyContract[]): void {
  const width = Math.max(...contracts.map(({ id }) => id.length));
  for (const { id, title, rules } of contracts) {
    print(
      `${colors.bold(id.padEnd(width))}  ${plural(rules.length, "rule").padStart(8)}  ${title}`,
    );
  }
  print("", colors.dim("portproof list <contract> shows its rules and cases."));
}

export async function list(name: string | undefined, json: boolean): Promise<void> {
  const contracts = await Promise.all(contractIds(name ?? "all").map(loadContract));
  if (json) printJson({ contracts: contracts.map(toJson) });
  else if (name === undefined) printOverview(contracts);
  else for (const contract of contracts) printRules(contract);
}
