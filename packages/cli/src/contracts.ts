import { catalog } from "@portproof/contracts/catalog";
import type { AnyContract } from "@portproof/kit";
import { unknownName } from "@portproof/kit/internal";

/** The ids that a name on the command line stands for. */
export function contractIds(name: string): string[] {
  if (name === "all") return Object.keys(catalog);
  if (!Object.hasOwn(catalog, name)) throw unknownName("contract", name, Object.keys(catalog));
  return [name];
}

export function loadContract(id: string): Promise<AnyContract> {
  return (catalog[id] as () => Promise<AnyContract>)();
}
