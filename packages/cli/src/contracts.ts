import { catalog } from "@portproof/contracts/catalog";
import type { AnyContract, AnyShape } from "@portproof/kit";
import { UsageError, unknownName } from "@portproof/kit/internal";
import type { Specimens } from "@portproof/mutants";

interface CustomContract extends Partial<Specimens<AnyShape>> {
  contract: AnyContract;
}

const CUSTOM_FORM = "{ contract, reference, mutants }";

/** A contract of the user's own is named as `module:export`. No id holds these characters. */
export function isCustom(name: string): boolean {
  return /[.:/\\]/.test(name);
}

/** The ids that a name on the command line stands for. */
export function contractIds(name: string): string[] {
  if (name === "all") return Object.keys(catalog);
  if (isCustom(name) || Object.hasOwn(catalog, name)) return [name];
  throw unknownName("contract", name, Object.keys(catalog));
}

function isContract(value: unknown): value is AnyContract {
  const { id, rules, ruleSet } = Object(value);
  return typeof id === "string" && Array.isArray(rules) && typeof ruleSet === "number";
}

function isMutant(value: unknown): boolean {
  const { name, breaks, fixture } = Object(value);
  return typeof name === "string" && typeof breaks === "string" && Object(fixture) === fixture;
}

async function readCustom(source: string): Promise<CustomContract> {
  const { readExport } = await import("./run/subjects.js");
  const exported = await readExport(source);
  if (isContract(exported)) return { contract: exported };
  const { contract, mutants = [] } = Object(exported);
  if (!isContract(contract)) {
    throw new UsageError(
      `${source} is not a contract. Export what defineContract returns, or ${CUSTOM_FORM}.`,
    );
  }
  if (!Array.isArray(mutants) || !mutants.every(isMutant)) {
    throw new UsageError(
      `${source}: mutants must be a list of { name, breaks, mistake, fixture }.`,
    );
  }
  const twice = mutants.find(({ name }, at) => mutants.findIndex((one) => one.name === name) < at);
  if (twice) throw new UsageError(`${source} has two mutants named ${twice.name}.`);
  return exported as CustomContract;
}

const customBySource = new Map<string, Promise<CustomContract>>();

function loadCustom(source: string): Promise<CustomContract> {
  const custom = customBySource.get(source) ?? readCustom(source);
  customBySource.set(source, custom);
  return custom;
}

export async function loadContract(id: string): Promise<AnyContract> {
  if (isCustom(id)) return (await loadCustom(id)).contract;
  return (catalog[id] as () => Promise<AnyContract>)();
}

/** A custom contract may lack either part, which is an error only for the run that asks for it. */
async function customSpecimens(source: string): Promise<Specimens<AnyShape>> {
  const { reference, mutants = [], variants = [] } = await loadCustom(source);
  return {
    get reference() {
      if (reference) return reference;
      throw new UsageError(`${source} has no reference. Give --subject, or export ${CUSTOM_FORM}.`);
    },
    get mutants() {
      if (mutants.length > 0) return mutants;
      throw new UsageError(`${source} has no mutants. Export ${CUSTOM_FORM}.`);
    },
    variants,
  };
}

export async function loadSpecimens(id: string): Promise<Specimens<AnyShape>> {
  if (isCustom(id)) return customSpecimens(id);
  const { specimensOf } = await import("@portproof/mutants");
  const load = specimensOf[id];
  if (!load) throw new UsageError(`${id} has no reference adapter and no mutants.`);
  return (await load()).specimens;
}
