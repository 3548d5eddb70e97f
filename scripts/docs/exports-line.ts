import type { PortReader } from "./ports.js";
import type { Topic } from "./topics.js";

export function camelCase(name: string): string {
  return name
    .replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())
    .replace(/^./, (letter) => letter.toLowerCase());
}

const FAMILIES = [
  { from: "portproof/contracts", endings: ["Contract"], is: "The contract, for `runContract`" },
  { from: "portproof/core", endings: ["Methods"], is: "The schemas of each method" },
  {
    from: "portproof/postgres",
    endings: ["Migrations", "HnswMigrations"],
    is: "The tables, for `migrate`",
  },
];

/** A list of the exports that are named after a contract, its ports or its topic's `stem`. */
export function exportsLine(id: string, { ports, stem }: Topic, reader: PortReader): string {
  const stems = new Set([id, ...ports, ...(stem ? [stem] : [])].map(camelCase));
  const lines = FAMILIES.flatMap(({ from, endings, is }) => {
    const names = (endings.includes("Contract") ? [camelCase(id)] : [...stems])
      .flatMap((one) => endings.map((ending) => one + ending))
      .filter((name) => reader.has(from, name))
      .map((name) => `\`${name}\``);
    return names.length > 0 ? `- ${is}: ${names.join(", ")}, from \`${from}\`.` : [];
  });
  return lines.join("\n");
}
