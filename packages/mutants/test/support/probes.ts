import { runMatrix } from "@portproof/kit";
import { tablesOf } from "@portproof/probes";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { everyProbeMutant } from "../../src/shared/probe-mutants.js";
import { traceWiring } from "../../src/shared/slot-paths.js";

/** The path of each text, number and free value in a JSON Schema. */
function leaves(schema, path) {
  const { anyOf, oneOf, allOf, prefixItems, items, properties, additionalProperties } = schema;
  if (schema.enum || "const" in schema || ["boolean", "null"].includes(schema.type)) return [];
  const options = anyOf ?? oneOf ?? allOf;
  if (options) return options.flatMap((one) => leaves(one, path));
  if (prefixItems) return prefixItems.flatMap((one, at) => leaves(one, `${path}.${at}`));
  if (items) return leaves(items, `${path}.*`);
  if (properties) {
    return Object.entries(properties).flatMap(([name, one]) => leaves(one, `${path}.${name}`));
  }
  if (!additionalProperties) return [path];
  return [`${path}.{}`, ...leaves(additionalProperties, `${path}.*`)];
}

const within = (path, outer) => `${path}.`.startsWith(`${outer}.`);

/**
 * Proves a contract's tables. `methods` are the port's schemas from core: each argument in them is
 * fed by a slot, or `reasons` says why not, under its path or the start of it (`list.1`).
 * `equivalent` names generated mutants that are sound, and says why.
 */
export function describeProbes(contract, sound, { methods, reasons = {}, equivalent = {} }) {
  describe(`the probes of ${contract.id}`, () => {
    test.runIf(methods)("every argument of the port is a slot, or has a reason", async () => {
      const fed = [];
      for (const table of tablesOf(contract)) {
        const { paths } = await traceWiring(contract, table, sound);
        fed.push(...Object.values(paths).flatMap((all) => [...all]));
      }
      const unfed = Object.entries(methods)
        .flatMap(([name, { params }]) =>
          leaves(z.toJSONSchema(params, { io: "input", unrepresentable: "any" }), name),
        )
        .filter((leaf) => !fed.some((path) => within(leaf, path) || within(path, leaf)));
      const excused = Object.keys(reasons);
      expect(unfed.filter((leaf) => !excused.some((path) => within(leaf, path)))).toEqual([]);
      expect(excused.filter((path) => !unfed.some((leaf) => within(leaf, path)))).toEqual([]);
    });

    test("each fault in each slot is caught by the case about it", async () => {
      const escaped = [];
      for (const mutant of everyProbeMutant(contract, sound)) {
        const rules = contract.rules.map((rule) => ({
          ...rule,
          cases: rule.cases.filter(({ id }) => id.startsWith(`${mutant.breaks}/${mutant.cases}`)),
        }));
        const [{ caught }] = await runMatrix({ ...contract, rules }, [mutant], {
          targetOnly: true,
        });
        if (!caught) escaped.push(mutant.name);
      }
      expect(escaped.sort()).toEqual(Object.keys(equivalent).sort());
    });
  });
}
