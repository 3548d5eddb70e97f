import { isDeepStrictEqual } from "node:util";
import { invalidInput } from "@portproof/core";

type Test = (held: unknown, operand: unknown) => boolean;

/** A range holds only between two numbers or two texts. */
const range =
  (holds: (held: number, bound: number) => boolean): Test =>
  (held, bound) =>
    typeof held === typeof bound &&
    ["number", "string"].includes(typeof held) &&
    holds(held as number, bound as number);

const equals: Test = (held, operand) => held === operand || isDeepStrictEqual(held, operand);
const among: Test = (held, list) => (list as unknown[]).some((one) => equals(held, one));

const OPERATORS = new Map<string, Test>([
  ["$eq", equals],
  ["$ne", (held, operand) => !equals(held, operand)],
  ["$gt", range((held, bound) => held > bound)],
  ["$gte", range((held, bound) => held >= bound)],
  ["$lt", range((held, bound) => held < bound)],
  ["$lte", range((held, bound) => held <= bound)],
  ["$in", among],
  ["$nin", (held, list) => !among(held, list)],
]);

/** Throws on an operator that it does not know, whether or not an item would have met it. */
export function matcherOf(filter: object): (value: Record<string, unknown>) => boolean {
  const tests = Object.entries(filter).flatMap(([key, condition]) => {
    const hasOperators = Object.keys(Object(condition)).some((name) => name.startsWith("$"));
    return Object.entries(hasOperators ? condition : { $eq: condition }).map(([name, operand]) => {
      const test = OPERATORS.get(name);
      if (!test) throw invalidInput(`filter.${key}`, `has the unknown operator ${name}`);
      if (name.endsWith("in") && !Array.isArray(operand)) {
        throw invalidInput(`filter.${key}.${name}`, "must be a list");
      }
      return { key, test, operand };
    });
  });
  return (value) => tests.every(({ key, test, operand }) => test(value[key], operand));
}
