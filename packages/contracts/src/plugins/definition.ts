import { type Contract, type ContractDefinition, defineContract } from "@portproof/kit";
import { z } from "zod";
import { flag } from "../shared/flag.js";
import { problemWith } from "./ask.js";
import { pluginRules } from "./rules.js";
import type { PluginShape, Seam } from "./shape.js";

const BACKENDS = {
  failing: { about: "`failing()` gives the same plug-in over a backend that errors." },
  stalled: { about: "`stalled()` gives the same plug-in over a backend that never answers." },
};

type Own<S extends PluginShape> = Pick<
  ContractDefinition<S>,
  "id" | "title" | "methods" | "rules"
> & {
  /** Each of these members is required, and has to fit its schema. */
  required: Record<string, [about: string, schema: z.ZodType]>;
  optional?: Record<string, { about: string }>;
};

/** A seam's own rules and members, with those that every plug-in has. */
export function definePluginContract<S extends PluginShape, Input>(
  seam: Seam<S, Input>,
  { required, optional, rules, ...own }: Own<S>,
): Contract<S> {
  const due = Object.entries(required);
  const members = Object.fromEntries(
    due.map(([name, [about]]) => [name, { about, required: true }]),
  );
  const deterministic = flag("Equal input gives an equal answer.");
  return defineContract<S>({
    ...own,
    capabilities: z.object({ deterministic }),
    members: { ...members, ...optional, ...BACKENDS },
    validate: (fixture: object) =>
      due
        .map(([name, [, schema]]) => problemWith(schema, Reflect.get(fixture, name), name))
        .find(Boolean),
    rules: [...pluginRules(seam), ...rules],
  } as unknown as ContractDefinition<S>);
}
