import * as contracts from "@portproof/contracts";
import type { AnyContract } from "@portproof/kit";
import { compilerOptions, entryPoints } from "../../entry-points.js";
import type { GoldenFiles } from "../goldens.js";
import { surfaceOf } from "../surface.js";

function contractVocabularies(): Record<string, object> {
  const all = (Object.values(contracts) as Partial<AnyContract>[]).filter(
    (one): one is AnyContract => Array.isArray(one?.rules),
  );
  const entries = all
    .toSorted((a, b) => (a.id < b.id ? -1 : 1))
    .map(({ id, capabilities, members = {}, rules }) => [
      id,
      {
        capabilities: Object.keys(capabilities?.shape ?? {}).sort(),
        fixtureMembers: Object.keys(members).sort(),
        rules: rules.map((rule) => rule.id).sort(),
      },
    ]);
  return Object.fromEntries(entries);
}

/** GLD-03 and GLD-05. */
export function produce(): GoldenFiles {
  const surface = surfaceOf(entryPoints(), "portproof/core", compilerOptions());
  return { "port-surface.json": { ...surface, contracts: contractVocabularies() } };
}
