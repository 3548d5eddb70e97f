import type { WideVectorCondition, WideVectorFilter } from "@portproof/core";
import { stepsOf } from "@portproof/core/internal";
import { isCondition, operandOf, type WideTranslator } from "./translator.js";

type Spelt = Record<string, unknown>;

// `$contains` would also match part of an element, so `hasAny` is `$in`.
const NAMES: Record<string, string> = { hasAny: "in", hasAll: "all" };

const fieldOf = (filter: WideVectorCondition): string => stepsOf(filter).join(".");

function operators(filter: WideVectorCondition): Spelt {
  if (filter.op === "exists") return { $exists: true };
  if (filter.op === "isNull") return { $eq: null };
  return { [`$${NAMES[filter.op] ?? filter.op}`]: operandOf(filter) };
}

function long(filter: WideVectorFilter): Spelt {
  if (isCondition(filter)) return { [fieldOf(filter)]: operators(filter) };
  if (filter.op === "not") return { $not: long(filter.filter) };
  return { [`$${filter.op}`]: filter.filters.map(long) };
}

/** One object for conditions that must all hold, unless two of them need the same place in it. */
function merged(parts: WideVectorFilter[]): Spelt | undefined {
  const fields = new Map<string, unknown>();
  for (const part of parts) {
    if (!isCondition(part)) {
      const own = Object.entries(short(part));
      if (own.some(([name]) => fields.has(name))) return undefined;
      for (const [name, value] of own) fields.set(name, value);
      continue;
    }
    const name = fieldOf(part);
    const shared = parts.some(
      (other) => other !== part && isCondition(other) && fieldOf(other) === name,
    );
    const [held = {}, own] = [fields.get(name), operators(part)];
    if (typeof held !== "object" || Object.keys(own).some((op) => op in Object(held)))
      return undefined;
    fields.set(name, shared || fields.has(name) ? { ...held, ...own } : short(part)[name]);
  }
  return Object.fromEntries(fields);
}

function short(filter: WideVectorFilter): Spelt {
  if (isCondition(filter)) {
    return filter.op === "eq" ? { [fieldOf(filter)]: filter.value } : long(filter);
  }
  if (filter.op === "not") {
    const inner = filter.filter;
    if (!isCondition(inner)) return { $not: short(inner) };
    const negation = inner.op === "exists" ? { $exists: false } : { $not: operators(inner) };
    return { [fieldOf(inner)]: negation };
  }
  const together = filter.op === "and" && merged(filter.filters);
  return together || { [`$${filter.op}`]: filter.filters.map(short) };
}

/** `{ price: { $gt: 5 } }`, as Mastra, Vectra and most hosted stores take it. */
export const mongoFilter: WideTranslator<Spelt> = Object.assign(long, { wide: true, short });
