// pnpm fuzz:wire [--seconds 60] [--seed n]
import { fuzz } from "./run.js";
import { properties } from "./wire-properties.js";

fuzz(properties);
