// The ratios to peers that later runs are held to, by benchmark and figure.
import { readFileSync, writeFileSync } from "node:fs";
import { type Figure, short } from "./figure.js";

const FILE = new URL("../recorded.json", import.meta.url);

export function readRecorded(): Record<string, Record<string, number>> {
  return JSON.parse(readFileSync(FILE, "utf8"));
}

export function record(benchmark: string, figures: Figure[]): void {
  const ratios = figures
    .filter((figure) => "peer" in figure && figure.portable)
    .map(({ name, measured }) => [name, short(measured)]);
  if (ratios.length === 0) return;
  const all = { ...readRecorded(), [benchmark]: Object.fromEntries(ratios) };
  writeFileSync(FILE, `${JSON.stringify(all, null, 2)}\n`);
}
