import { inline, table } from "./markdown.js";
import type { Port } from "./ports.js";

export function portSection({ name, from, about, signature, members }: Port): string[] {
  return [
    `### ${name}`,
    `${inline(about)} From \`${from}\`.`,
    ...(signature ? [`\`${signature}\``] : []),
    ...table(
      ["Member", "Meaning"],
      members.map((member) => [`\`${member.signature}\``, member.about]),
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
