// pnpm fuzz:frontmatter [--seconds 60] [--seed n]
import { properties } from "./frontmatter-properties.js";
import { fuzz } from "./run.js";

fuzz(properties);
