import { type GovernanceWorld, governanceMethods } from "@portproof/core";
import { groupBy } from "@portproof/core/internal";
import { show } from "@portproof/kit";
import { advertisedBy } from "./model.js";
import { asStrict, type Mismatch, receive } from "./observation.js";

/** Compares what `capabilities()` returned with what the world advertises, in both directions. */
export function surfaceMismatches(world: GovernanceWorld, returned: unknown): Mismatch[] {
  const received = receive(governanceMethods.capabilities.result, "capabilities", returned);
  if (!("value" in received)) return [received];
  const [advertised, listed] = [world.datasets.flatMap(advertisedBy), received.value].map((list) =>
    groupBy(list, ({ dataset, name }) => JSON.stringify([dataset, name])),
  );
  const keys = new Set([...(advertised?.keys() ?? []), ...(listed?.keys() ?? [])]);
  return [...keys].flatMap((key) => {
    const [due, found] = [advertised?.get(key) ?? [], listed?.get(key) ?? []];
    if (JSON.stringify(due) === JSON.stringify(found)) return [];
    const one = { check: `capabilities() for ${key}`, expected: show(due), actual: show(found) };
    // As published, only the names have to agree.
    return asStrict([one], due.length > 0 && found.length > 0);
  });
}
