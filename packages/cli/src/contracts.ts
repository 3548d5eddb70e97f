import { catalog } from "@portproof/contracts/catalog";
import { type AnyContract, type AnyShape, UsageError, unknownName } from "@portproof/kit";
import type { Specimens } from "@portproof/mutants";

/** The ids that a name on the command line stands for. */
export function contractIds(name: string): string[] {
  if (name === "all") return Object.keys(catalog);
  if (!Object.hasOwn(catalog, name)) throw unknownName("contract", name, Object.keys(catalog));
  return [name];
}

export function loadContract(id: string): Promise<AnyContract> {
  return (catalog[id] as () => Promise<AnyContract>)();
}

export async function loadSpecimens(id: string): Promise<Specimens<AnyShape>> {
  const { specimensOf } = await import("@portproof/mutants");
  const load = specimensOf[id];
  if (!load) throw new UsageError(`${id} has no reference adapter and no mutants.`);
  return (await load()).specimens;
}
