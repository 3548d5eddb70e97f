import { blocksOf, table } from "./markdown.js";
import type { DataType, Helper, Port } from "./ports.js";

export function portSection({ name, from, about, signature, members }: Port): string[] {
  const [summary, ...duties] = blocksOf(about);
  return [
    `### ${name}`,
    `${summary} From \`${from}\`.`,
    ...duties,
    ...(signature ? [`\`${signature}\``] : []),
    ...table(
      ["Member", "Meaning"],
      members.map((member) => [`\`${member.signature}\``, member.about]),
    ),
  ];
}

export function typeSection({ name, about, fields }: DataType): string[] {
  const shape = `\`{ ${fields.map((field) => field.name).join(", ")} }\``;
  const commented = fields.filter((field) => field.about);
  return [
    `### ${name}`,
    shape,
    ...(about ? blocksOf(about) : []),
    ...table(
      ["Field", "Meaning"],
      commented.map((field) => [`\`${field.name}\``, field.about]),
    ),
  ];
}

export function helpersSection(helpers: Helper[]): string[] {
  if (helpers.length === 0) return [];
  const entryPoints = [...new Set(helpers.map(({ from }) => `\`${from}\``))];
  return [
    "### Functions",
    `From ${entryPoints.join(" and ")}.`,
    ...table(
      ["Function", "Meaning"],
      helpers.map(({ call, about }) => [`\`${call}\``, about]),
    ),
  ];
}

export function shippedTable(ports: Port[]): string[] {
  const rows = ports.flatMap(({ name, shipped }) =>
    [...new Set(shipped.map(({ from }) => from))].map((entryPoint) => [
      `\`${name}\``,
      `\`${entryPoint}\``,
      shipped
        .filter(({ from }) => from === entryPoint)
        .map((one) => `\`${one.name}\``)
        .join(", "),
    ]),
  );
  return table(["Port", "Import", "Implementations"], rows);
}
