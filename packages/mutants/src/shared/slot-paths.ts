import { isDeepStrictEqual } from "node:util";
import {
  type AnyContract,
  type AnyShape,
  type Check,
  type Fixture,
  rule,
  runContract,
} from "@portproof/kit";
import { mapValues, type Table } from "@portproof/probes";
import { wrapping } from "./wrapping.js";

/** Where a table's slots go in the calls that it makes. */
export interface Wiring {
  /** Slot → paths such as `append.2.*.id`. A last step `{}` stands for an object's keys. */
  paths: Record<string, Set<string>>;
  writes: Set<string>;
  reads: Set<string>;
  pages: Set<string>;
}

/** The path of the cursor is kept as that of a slot of this name. */
export const CURSOR = "(cursor)";

function locate(value: unknown, path: string, row: object, wiring: Wiring): void {
  const found = (one: unknown, at: string): boolean => {
    const [name] =
      Object.entries(row).find(([, sample]) =>
        typeof one === "string" && typeof sample === "string"
          ? one.includes(sample)
          : isDeepStrictEqual(one, sample),
      ) ?? [];
    if (name) wiring.paths[name]?.add(at);
    return name !== undefined;
  };
  if (found(value, path) || typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    const varies = Array.isArray(value) || found(key, `${path}.{}`);
    locate(inner, `${path}.${varies ? "*" : key}`, row, wiring);
  }
}

/** Makes each of the table's calls once on a sound adapter, and sees where the values went. */
export async function traceWiring(
  contract: AnyContract,
  table: Table<AnyShape>,
  sound: Fixture<AnyShape>,
): Promise<Wiring> {
  let n = 4000;
  const row = mapValues(table.slots, (slot, name) => slot.sample(n++, name));
  const cursor = "a-traced-cursor";
  const paths = mapValues({ ...row, [CURSOR]: cursor }, () => new Set<string>());
  const wiring: Wiring = { paths, writes: new Set(), reads: new Set(), pages: new Set() };
  let noted: Set<string>[] | undefined;
  const fixture = wrapping(sound, () => (call, args, name) => {
    for (const names of noted ?? []) names.add(name);
    for (const [at, one] of noted ? args.entries() : []) {
      locate(one, `${name}.${at}`, { ...row, [CURSOR]: cursor }, wiring);
    }
    return call(...args);
  });
  const trace = async (t: Check<AnyShape>): Promise<void> => {
    const store = await (table.open?.(t) ?? t.create());
    noted = [wiring.writes];
    await t.resolves(() => table.write(store, row, t), "An ordinary row is written");
    await t.attempt(() => table.batch?.call(store, [row], t));
    await t.settle(store);
    for (const read of Object.values(table.reads)) {
      noted = read.page ? [wiring.reads, wiring.pages] : [wiring.reads];
      await t.attempt(
        () => read.call?.(store, row, t) ?? read.page?.(store, row, { limit: 9, cursor }),
      );
    }
    noted = [];
    for (const change of Object.values(table.changes ?? {})) {
      await t.attempt(() => change.call(store, row, t));
      await t.attempt(() => change.batch?.call(store, [row], t));
    }
  };
  const rules = [rule({ id: "TRACE", title: "", mistake: "", cases: { trace } })];
  const bare = { ...fixture, skip: undefined, knownFailures: undefined };
  (await runContract({ ...contract, rules }, bare)).throwIfFailed();
  // A write may read first, as one that needs a version does.
  for (const name of wiring.reads) wiring.writes.delete(name);
  return wiring;
}

function changeAt(value: unknown, steps: string[], change: (value: AnyShape) => unknown): unknown {
  const [step, ...rest] = steps;
  if (value === undefined) return value;
  if (step === undefined) return change(value);
  if (typeof value !== "object" || value === null) return value;
  const inner = (one: unknown, key: string): unknown =>
    step === "*" || step === key ? changeAt(one, rest, change) : one;
  if (Array.isArray(value)) return value.map((one, at) => inner(one, String(at)));
  return Object.fromEntries(
    Object.entries(value).map(([key, one]) => [step === "{}" ? change(key) : key, inner(one, key)]),
  );
}

/** A method's arguments, with what lies at these paths changed. */
export function changed(
  method: string,
  args: unknown[],
  paths: Iterable<string> = [],
  change: (value: AnyShape) => unknown,
): unknown[] {
  return [...paths]
    .map((path) => path.split("."))
    .filter(([name]) => name === method)
    .reduce((all, [, ...steps]) => changeAt(all, steps, change) as unknown[], args);
}
