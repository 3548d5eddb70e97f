import { governanceVectorFiles } from "@portproof/contracts";
import {
  GOVERNANCE_ASSERTIONS,
  GOVERNANCE_DECISIONS,
  GOVERNANCE_EFFECTS,
  GOVERNANCE_LEVELS,
  GOVERNANCE_REASONS,
} from "@portproof/core/internal";
import type { GoldenFiles } from "../goldens.js";

/** The strings and the file formats that a runner in another language depends on. */
export function produce(): GoldenFiles {
  const schemas = Object.entries(governanceVectorFiles())
    .filter(([path]) => path.startsWith("schemas/"))
    .map(([path, text]) => [path, JSON.parse(text)]);
  return {
    "vocabulary.json": {
      decisions: GOVERNANCE_DECISIONS,
      reasons: GOVERNANCE_REASONS,
      levels: GOVERNANCE_LEVELS,
      effects: GOVERNANCE_EFFECTS,
      assertions: GOVERNANCE_ASSERTIONS,
    },
    ...Object.fromEntries(schemas),
  };
}
