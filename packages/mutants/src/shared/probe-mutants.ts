import { catalog } from "@portproof/contracts/catalog";
import type { AnyShape, BaseContext, Contract, Fixture, Mutant, Shape } from "@portproof/kit";
import { type Slot, type Table, tablesOf } from "@portproof/probes";
import { outageMutants } from "../operations/outages.js";
import { setUpMutants } from "../operations/set-up.js";
import { perNamespace } from "./building.js";
import { roundTrip } from "./faults.js";
import { KEY_FAULTS, type SlotFault, VALUE_FAULTS } from "./slot-faults.js";
import { CURSOR, changed, traceWiring, type Wiring } from "./slot-paths.js";
import { type Around, wrapping } from "./wrapping.js";

/** `shared` lasts as long as the backend does, and is the same for each handle on it. */
type Flaw = (wiring: Wiring, shared: Map<unknown, AnyShape>, context: BaseContext) => Around;

interface Recipe {
  breaks: string;
  /** How the names of the cases that must catch it start. */
  cases: string;
  name: string;
  flaw: Flaw;
}

export type ProbeMutant<S extends Shape> = Mutant<S> & Pick<Recipe, "cases">;

const kebab = (name: string): string => name.replace(/[A-Z]/g, "-$&").toLowerCase();

function fits(slot: Slot<unknown>, { probe, witness }: SlotFault, asKey: boolean): boolean {
  if (slot.except?.[probe] || (witness !== "" && slot.allows?.(witness) === false)) return false;
  if (probe !== "lengths") return true;
  const long = witness as string;
  if (long.length > (slot.longest ?? Infinity)) return false;
  // A sound adapter that refuses a text is no less sound for cutting it first.
  return long.length <= 256 || (!asKey && !slot.refusable?.(long.slice(0, 1_000_000), {}));
}

/** Keeps what reads answered, under `keyOf` their arguments, until the handle's next other call. */
function caching(
  { reads }: Wiring,
  keyOf: (args: unknown[], name: string) => unknown,
  copy: (answer: unknown) => unknown = structuredClone,
): Around {
  const cache = new Map<string, unknown>();
  return async (call, args, name) => {
    if (!reads.has(name)) cache.clear();
    if (!reads.has(name)) return call(...args);
    const key = JSON.stringify([name, keyOf(args, name)]);
    if (!cache.has(key)) cache.set(key, await call(...args));
    return copy(cache.get(key));
  };
}

/** The answer, with the list that it is or holds changed. */
function withList(answer: unknown, change: (items: unknown[]) => unknown[]): unknown {
  if (Array.isArray(answer)) return change(answer);
  const [field, items] = Object.entries(answer ?? {}).find(([, one]) => Array.isArray(one)) ?? [];
  return field ? { ...(answer as object), [field]: change(items as unknown[]) } : answer;
}

function slotRecipes(table: Table<AnyShape>, name: string, slot: Slot<unknown>): Recipe[] {
  const recipe = (breaks: string, cases: string, what: string, flaw: Flaw): Recipe => ({
    breaks,
    cases,
    name: `${kebab(name)}-${what}`,
    flaw,
  });
  const valueRule = /number|time/.test(slot.kind) ? "PRB-03" : "PRB-02";
  // Those for which the contract has no case are left out later, as a key's under PRB-02 are.
  const faults = [
    ...(KEY_FAULTS[slot.kind] ?? []).map((one) => ({ ...one, rule: "PRB-01" })),
    ...(VALUE_FAULTS[slot.kind] ?? []).map((one) => ({ ...one, rule: valueRule })),
  ].filter((one) => fits(slot, one, one.rule === "PRB-01"));
  const recipes = faults.map(({ name: what, rule, probe, change }) =>
    recipe(rule, `${kebab(name)}-${probe}`, what, ({ paths }, spellings) => {
      // As under a collation: a key is kept as it was first spelt, and matches its lookalikes.
      const collated = (key: unknown): unknown => {
        if (!spellings.has(change(key))) spellings.set(change(key), key);
        return spellings.get(change(key));
      };
      const flaw = rule === "PRB-01" && !/unstorable|lengths/.test(probe) ? collated : change;
      return (call, args, method) => call(...changed(method, args, paths[name], flaw));
    }),
  );
  const reads = Object.values(table.reads);
  if (slot.key && reads.some(({ by }) => by?.includes(name) ?? true)) {
    recipes.push(
      recipe("PRB-09", "reads-in-between", "left-out-of-cache-key", (wiring) =>
        caching(wiring, (args, method) => changed(method, args, wiring.paths[name], () => "")),
      ),
    );
  }
  return recipes;
}

function tableRecipes(table: Table<AnyShape>): Recipe[] {
  const recipe = (breaks: string, cases: string, name: string, flaw: Flaw): Recipe => ({
    breaks,
    cases,
    name,
    flaw,
  });
  const most = table.batch?.most;
  const counts = [100, 255, 500, 999].filter(
    (count) => count < Math.min(most ?? Infinity, table.maxRows?.({}) ?? Infinity),
  );
  const losing = counts.map((count) =>
    recipe("PRB-04", "many-", `${most ? "batch" : "writes"}-cut-at-${count}`, ({ writes }) => {
      const cut = (one: unknown): unknown =>
        one?.constructor === Object && Object.keys(one).length > count
          ? Object.fromEntries(Object.entries(one).slice(0, count))
          : withList(one, (items) => items.slice(0, count));
      const made = new Map<string, Promise<unknown>[]>();
      return async (call, args, name) => {
        if (!writes.has(name)) return call(...args);
        if (most) return call(...args.map(cut));
        const answers = made.get(name) ?? [];
        made.set(name, answers);
        if (answers.length < count) answers.push(call(...args));
        return answers.at(-1);
      };
    }),
  );
  return [
    ...losing,
    recipe("PRB-05", "", "later-pages-lose-a-row", ({ paths }) => async (call, args, name) => {
      let later = false;
      changed(name, args, paths[CURSOR], () => {
        later = true;
      });
      const answer = await call(...args);
      return later ? withList(answer, (items) => items.slice(1)) : answer;
    }),
    recipe("PRB-06", "", "cached-answers-handed-out", (wiring) =>
      caching(
        wiring,
        (args) => args,
        (answer) => answer,
      ),
    ),
    recipe("PRB-06", "", "arguments-read-late", () => async (call, args) => {
      await roundTrip();
      return call(...args);
    }),
    recipe("PRB-07", "", "writes-share-a-variable", ({ writes }) => {
      const pending = new Map<string, unknown[]>();
      return async (call, args, name) => {
        if (!writes.has(name)) return call(...args);
        pending.set(name, args);
        await roundTrip();
        return call(...(pending.get(name) ?? []));
      };
    }),
    recipe("PRB-08", "taking-turns", "reads-cached-per-handle", (wiring) =>
      caching(wiring, (args) => args),
    ),
    ...Object.entries(table.slots).flatMap(([name, slot]) => slotRecipes(table, name, slot)),
  ];
}

/** A mutant of `sound` for every slot of the contract's tables, and every fault that fits it. */
export function everyProbeMutant<S extends Shape>(
  contract: Contract<S>,
  sound: Fixture<S>,
): ProbeMutant<S>[] {
  return tablesOf(contract).flatMap((table) => {
    const prefix = table.name ? `${table.name}-` : "";
    let wiring: Promise<Wiring> | undefined;
    const mutantOf = ({ breaks, cases, name, flaw }: Recipe): ProbeMutant<S> => {
      const sharedBy = perNamespace(() => new Map<unknown, unknown>());
      const fixture = wrapping(sound, async (context) => {
        wiring ??= traceWiring(contract, table, sound);
        const shared = sharedBy(context);
        return flaw(await wiring, shared, context);
      });
      const mistake = name.replaceAll("-", " ");
      return { breaks, cases: prefix + cases, name: prefix + name, mistake, fixture };
    };
    const paged = Object.values(table.reads).some(({ page }) => page);
    const exists = ({ breaks, cases }: ProbeMutant<S>): boolean =>
      (paged || breaks !== "PRB-05") &&
      !table.except?.[breaks] &&
      (table.only?.includes(breaks) ?? true) &&
      contract.rules.some((one) => one.cases.some(({ id }) => id.startsWith(`${breaks}/${cases}`)));
    return tableRecipes(table).map(mutantOf).filter(exists);
  });
}

/** The first of those for each PRB rule, and one for each OPS rule, for a contract's specimens. */
export async function probeMutants<S extends Shape>(
  id: string,
  sound: Fixture<S>,
): Promise<Mutant<S>[]> {
  // By its id, so that the command loads no contract but the one that it runs.
  const contract = (await catalog[id]?.()) as Contract<S>;
  const all = [
    ...everyProbeMutant(contract, sound),
    ...setUpMutants(sound),
    ...outageMutants(sound),
  ];
  return contract.rules.flatMap((rule) => all.find(({ breaks }) => breaks === rule.id) ?? []);
}
