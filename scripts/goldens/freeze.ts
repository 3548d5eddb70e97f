import { expectedDir, freeze, produce, setNames } from "./goldens.js";

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

if (!["", "0", "false"].includes(process.env.CI ?? "")) {
  refuse("Goldens are not re-frozen in CI. Run this yourself, read the diff and commit it.");
}

const known = setNames();
const asked = process.argv.slice(2);
const unknown = asked.find((set) => !known.includes(set));
if (unknown !== undefined) refuse(`No golden set is named "${unknown}". Sets: ${known.join(", ")}`);

for (const set of asked.length > 0 ? asked : known) {
  const drift = freeze(expectedDir(set), await produce(set));
  if (drift.length === 0) console.log(`${set}: unchanged`);
  for (const { file, frozen, produced } of drift) {
    const change = frozen === undefined ? "added" : produced === undefined ? "removed" : "changed";
    console.log(`${set}: ${change} ${file}`);
  }
}
