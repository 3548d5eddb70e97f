import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { rulePages } from "./rule-pages.js";

const folder = new URL("../../docs/rules/", import.meta.url);
const pages = await rulePages();
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
for (const [name, text] of pages) writeFileSync(new URL(name, folder), text);
console.log(`Wrote ${pages.size} pages to docs/rules.`);
