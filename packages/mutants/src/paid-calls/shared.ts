import type { Mutant, Shape, Variant } from "@portproof/kit";
import {
  everyStoreMutants,
  keepingMutant,
  listMutants,
  timeMutants,
} from "../stores/shared-faults.js";
import { everyMethod, overAWire, type Workshop } from "../stores/workshop.js";

type Around = Parameters<typeof everyMethod>[1];

const READS = ["get", "list", "history", "pending", "totals"];
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** Handles a refusal with this code (and of these fields, if any are named), and passes others on. */
export function onRefusal<T>(
  code: string,
  handle: () => T | Promise<T>,
  ...fields: string[]
): (error: { code?: string; field?: string }) => T | Promise<T> {
  return (error) => {
    if (error.code !== code || (fields.length > 0 && !fields.includes(error.field ?? "")))
      throw error;
    return handle();
  };
}

/** Drops the field that the sound store refuses, as a lenient parser would. */
function stripping(deep: boolean): Around {
  return async (call, args) => {
    try {
      return await call(...args);
    } catch (error) {
      const { field = "", code } = error as { field?: string; code?: string };
      const path = field.split(".");
      if (code !== "invalid_input" || path.length > 2 !== deep) throw error;
      return call(
        ...JSON.parse(
          JSON.stringify(args, (key, value) => (key === path.at(-1) ? undefined : value)),
        ),
      );
    }
  };
}

/** Mutants of the STO rules, for a store of closed metadata whose list is the method `list`. */
export function sharedMutants<S extends Shape>(shop: Workshop<S>, list: string): Mutant<S>[] {
  const lenient = (name: string, mistake: string, deep: boolean): Mutant<S> =>
    shop.mutant("STO-04", name, mistake, (sound) => everyMethod(sound, stripping(deep)));
  return [
    lenient("drops-a-prompt", "drops an unknown field in silence", false),
    lenient("closed-only-on-top", "checks for unknown fields at the top level only", true),
    keepingMutant(shop),
    ...everyStoreMutants(shop, READS),
    ...timeMutants(shop),
    ...listMutants(shop, list, 1),
  ];
}

function embellished(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(embellished);
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, inner]) => {
    if (["record", "receipt", "items"].includes(key)) return [key, embellished(inner)];
    if (key === "consumers") return [key, (inner as string[]).toReversed()];
    const isTime = /^(at|deadline)$|At$/.test(key);
    return [key, isTime ? String(inner).replace(/(\.000)?Z$/, "+00:00") : inner];
  });
  const absent = "operationKey" in value && {
    policy: null,
    decision: null,
    governed: null,
    evidence: null,
    amount: null,
  };
  return Object.freeze({ ...absent, ...Object.fromEntries(entries), shard: 3 });
}

export function sharedVariants<S extends Shape>(shop: Workshop<S>): Variant<S>[] {
  return [
    shop.variant("over-a-wire", overAWire),
    shop.variant("rows-as-sql-gives-them", (sound) =>
      everyMethod(sound, async (call, args) => embellished(await call(...args))),
    ),
  ];
}
