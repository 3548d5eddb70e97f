// Which contracts and rules a command line stands for.
import { idsOf, unknownName } from "@portproof/kit/internal";
import { contractIds, isCustom, loadContract } from "../contracts.js";

export interface Sources {
  config: string | undefined;
  /** The contracts that it names. */
  configured: string[] | undefined;
}

export function chosenIds(name: string | undefined, { config, configured }: Sources): string[] {
  if (!configured) return contractIds(name ?? "");
  if (name === undefined || name === "all") return configured;
  if (configured.includes(name)) return [name];
  throw unknownName(`contract of ${config}`, name, configured);
}

/** With `--rule`, the contracts that have one of those rules, each with its own. */
export async function withRules(ids: string[], wanted?: string[]): Promise<[string, string[]?][]> {
  // The user's own module is loaded only in the worker, which checks the rule ids too.
  if (!wanted || ids.some(isCustom)) return ids.map((id) => [id, wanted]);
  const known = (await Promise.all(ids.map(loadContract))).map(idsOf);
  const unknown = wanted.find((rule) => !known.flat().includes(rule));
  if (unknown !== undefined) throw unknownName("rule", unknown, known.flat());
  return ids.flatMap((id, at): [string, string[]][] => {
    const rules = wanted.filter((rule) => known[at]?.includes(rule));
    return rules.length > 0 ? [[id, rules]] : [];
  });
}
