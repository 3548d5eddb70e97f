import type { AnyContract, AnyShape, Mutant, Rule } from "@portproof/kit";
import { needName } from "@portproof/kit/internal";
import { z } from "zod";
import { inline, table } from "./markdown.js";

function describeName(id: string): string {
  return `describe-${id}-contract`.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

function capabilityRows({ id, capabilities }: AnyContract): string[][] {
  return Object.entries<z.ZodType>(capabilities?.shape ?? {}).map(([name, schema]) => {
    if (!schema.description) throw new Error(`The capability ${name} of ${id} has no description.`);
    const fallback = z.safeParse(schema, undefined).data;
    return [
      `\`${name}\``,
      fallback === undefined ? "" : `\`${JSON.stringify(fallback)}\``,
      schema.description,
    ];
  });
}

export function proofSection(contract: AnyContract): string[] {
  const { id } = contract;
  const members = Object.entries<{ about: string; required?: boolean }>(contract.members ?? {});
  return [
    `Give a [fixture](../fixtures.md) to \`${describeName(id)}\` in vitest, or to \`portproof run ${id} --subject\`. \`portproof init ${id}\` writes one, with an adapter to fill in.`,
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

export function ruleSection(rule: Rule<AnyShape>, mutants: readonly Mutant<AnyShape>[]): string[] {
  const cases = rule.cases.map(({ name, needs }) => {
    const needed = [...new Set(needs.map(needName))].join(", ");
    return `\`${name}\`${needed ? ` (needs ${needed})` : ""}`;
  });
  const caught = mutants
    .filter(({ breaks }) => breaks === rule.id)
    .map(({ mistake }) => `- ${inline(mistake)}`);
  return [
    `### ${rule.id}`,
    `**${inline(rule.title.replace(/^[a-z]/, (letter) => letter.toUpperCase()))}.**${rule.builtIn ? " Built in: no adapter can break it." : ""}`,
    `Cases: ${cases.join(", ")}.`,
    ...(caught.length > 0 ? ["Mutants that it catches:", caught.join("\n")] : []),
  ];
}
