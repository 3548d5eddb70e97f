import type { AnyContract, AnyShape, Mutant, Rule } from "@portproof/kit";
import { needName } from "@portproof/kit/internal";
import { z } from "zod";
import { camelCase } from "./exports-line.js";
import { inline, table } from "./markdown.js";

/** A rule with more cases gives their count and a few of them: the probes make hundreds. */
const MOST_CASES_LISTED = 12;

/** The words that a capability takes, alone or in a list. */
function choicesOf(schema: z.ZodType): unknown[] {
  const within = (json: z.core.JSONSchema.JSONSchema): unknown[] =>
    json.enum ?? [json.items ?? [], json.anyOf ?? []].flat().flatMap((one) => within(Object(one)));
  return within(z.toJSONSchema(schema, { unrepresentable: "any" })).filter(
    (one) => typeof one === "string",
  );
}

function capabilityRows({ id, capabilities, optionalMethods = {} }: AnyContract): string[][] {
  return Object.entries<z.ZodType>(capabilities?.shape ?? {}).map(([name, schema]) => {
    if (!schema.description) throw new Error(`The capability ${name} of ${id} has no description.`);
    const fallback = z.safeParse(schema, undefined).data;
    const stated = fallback === undefined ? "" : `\`${JSON.stringify(fallback)}\``;
    const choices = choicesOf(schema).map((choice) => `\`${choice}\``);
    return [
      `\`${name}\``,
      name in optionalMethods ? "On, if the adapter has it" : stated,
      schema.description + (choices.length > 0 ? ` Values: ${choices.join(", ")}.` : ""),
    ];
  });
}

export function proofSection(contract: AnyContract): string[] {
  const { id } = contract;
  const members = Object.entries<{ about: string; required?: boolean }>(contract.members ?? {});
  return [
    `Give a [fixture](../fixtures.md) to \`${camelCase(`describe-${id}-contract`)}\` in vitest, or to \`portproof run ${id} --subject\`. \`portproof init ${id}\` writes one, with an adapter to fill in.`,
    ...table(["Capability", "Default", "Meaning"], capabilityRows(contract)),
    ...table(
      ["Fixture member", "Meaning"],
      members.map(([name, { about, required }]) => [
        `\`${name}\`${required ? " (required)" : ""}`,
        about,
      ]),
    ),
  ];
}

function casesLine({ cases }: Rule<AnyShape>): string {
  const needsOf = cases.map(({ needs }) => [...new Set(needs.map(needName))]);
  const needed = [...new Set(needsOf.flat())];
  const byAll = needed.filter((need) => needsOf.every((needs) => needs.includes(need)));
  const beyondAll = (needs: string[]): string =>
    needs.filter((need) => !byAll.includes(need)).join(", ");
  const common = byAll.length > 0 ? ` Each needs ${byAll.join(", ")}.` : "";
  if (cases.length > MOST_CASES_LISTED) {
    const first = cases.slice(0, 3).map(({ name }) => `\`${name}\``);
    const some = beyondAll(needed) && ` Some need ${beyondAll(needed)}.`;
    return `${cases.length} cases, such as ${first.join(", ")}.${common}${some}`;
  }
  const listed = cases.map(({ name }, at) => {
    const own = beyondAll(needsOf[at] ?? []);
    return `\`${name}\`${own && ` (needs ${own})`}`;
  });
  return `Cases: ${listed.join(", ")}.${common}`;
}

export function ruleSection(rule: Rule<AnyShape>, mutants: readonly Mutant<AnyShape>[]): string[] {
  const caught = mutants
    .filter(({ breaks }) => breaks === rule.id)
    .map(({ mistake }) => `- ${inline(mistake)}`);
  return [
    `### ${rule.id}`,
    `**${inline(rule.title.replace(/^[a-z](?!\w*_)/, (letter) => letter.toUpperCase()))}.**${rule.builtIn ? " Built in: no adapter can break it." : ""}`,
    casesLine(rule),
    ...(caught.length > 0 ? ["Mutants that it catches:", caught.join("\n")] : []),
  ];
}
