// Tries the capabilities that a contract's own experiments leave open, by the cases that need them.
import { type AnyContract, type AnyShape, type CaseResult, wireSchema } from "@portproof/kit";
import type { Capabilities } from "./setting.js";

export type Verdict = { offered: true } | { offered: false | "undecided"; reason: string };

export interface Trial {
  capability: string;
  /** As the report calls it, such as `filters: in`. */
  name: string;
  /** The capability's value with this added to what it has. */
  add(value: unknown): unknown;
}

/** Every flag that is off, and every other value that a choice or a list could have. */
export function trialsOf(contract: AnyContract, resolved: Capabilities): Trial[] {
  const { properties = {} }: AnyShape = contract.capabilities
    ? wireSchema(contract.capabilities)
    : {};
  return Object.entries<AnyShape>(properties).flatMap(([capability, schema]): Trial[] => {
    const now = resolved[capability];
    if (schema.type === "boolean")
      return now ? [] : [{ capability, name: capability, add: () => true }];
    const values: unknown[] = schema.items?.enum ?? schema.enum ?? [];
    return values
      .filter((value) => typeof value === "string" && ![now].flat().includes(value))
      .map((value) => ({
        capability,
        name: `${capability}: ${value}`,
        add: (held) => (Array.isArray(held) ? [...held, value] : value),
      }));
  });
}

function casesUnder(contract: AnyContract, capabilities: Capabilities): string[] {
  // A need that is no capability is a member of the fixture, which a trial leaves as it is.
  const isMet = (need: AnyShape): boolean =>
    typeof need === "string"
      ? !(need in capabilities) || Boolean(capabilities[need])
      : need.met(capabilities);
  return contract.rules.flatMap(({ cases }) =>
    cases.filter(({ needs }) => needs.every(isMet)).map(({ id }) => id),
  );
}

/** None if the change also turns a case off, since that could excuse a fault. */
export function casesTurnedOn(
  contract: AnyContract,
  before: Capabilities,
  after: Capabilities,
): string[] {
  const [earlier, later] = [casesUnder(contract, before), casesUnder(contract, after)];
  return earlier.every((id) => later.includes(id))
    ? later.filter((id) => !earlier.includes(id))
    : [];
}

/** An error that says so, or the call of an optional method that is not there. Any other may be a fault. */
function isDeclining({ optionalMethods = {} }: AnyContract, thrown: string): boolean {
  const missing = /\.(\w+) is not a function/.exec(thrown)?.[1];
  if (missing) return Object.values(optionalMethods).flat().includes(missing);
  return /unsupported|not (?:yet )?(?:supported|implemented)|does not support|invalid_input/i.test(
    thrown,
  );
}

/** Nothing, if no case ran. */
export function verdictOn(
  contract: AnyContract,
  { capability }: Trial,
  results: CaseResult[],
): Verdict | undefined {
  const ran = results.filter(({ status, failure }) => status === "passed" || failure);
  const failed = ran.filter(({ failure }) => failure);
  const [first] = failed;
  if (!first) return ran.length > 0 ? { offered: true } : undefined;
  const reason = `${first.case}: ${first.failure?.summary}`;
  // It is a promise to make, and no feature to have.
  if (capability === "strict") return { offered: false, reason };
  const plainestFails = first === ran[0];
  const declines = ({ failure }: CaseResult): boolean =>
    isDeclining(contract, failure?.thrown ?? "");
  if (plainestFails && failed.every(declines)) return { offered: false, reason };
  // A few cases pass for an adapter that ignores the feature, but the first and plainest does not.
  if (!plainestFails || 2 * failed.length <= ran.length) return { offered: true };
  return { offered: "undecided", reason };
}
