import { existsSync, readFileSync } from "node:fs";
import { colors, plural, print } from "../output.js";

export interface Listing {
  contracts: { id: string; title: string; rules: readonly unknown[] }[];
}

/** What the build saved of `list --json`, since loading every contract takes most of a second. */
export function savedListing(): Listing | undefined {
  const file = new URL("listing.json", import.meta.url);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

export function printOverview({ contracts }: Listing): void {
  const width = Math.max(...contracts.map(({ id }) => id.length));
  for (const { id, title, rules } of contracts) {
    print(
      `${colors.bold(id.padEnd(width))}  ${plural(rules.length, "rule").padStart(8)}  ${title}`,
    );
  }
  print("", colors.dim("portproof list <contract> shows its rules and cases."));
}
