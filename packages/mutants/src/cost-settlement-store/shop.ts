import type { costSettlementStoreContract } from "@portproof/contracts";
import type {
  CostSettlementStore,
  Scope,
  Settlement,
  SettlementOutcome,
  SettlementReceipt,
} from "@portproof/core";
import { InMemoryCostSettlementStore } from "@portproof/in-memory";
import type { Mutant } from "@portproof/kit";
import { onRefusal, sharedVariants } from "../paid-calls/shared.js";
import type { ShapeOf } from "../shared/specimens.js";
import { workshop } from "../stores/workshop.js";

export type Settlements = ShapeOf<typeof costSettlementStoreContract>;

export const shop = workshop<Settlements>(() => new InMemoryCostSettlementStore(), {
  strictInput: true,
});
export const reference = { ...shop.fixture(), name: "InMemoryCostSettlementStore" };
export const variants = sharedVariants(shop);

/** A mutant that differs in `settle` alone. */
export function settling(
  breaks: string,
  name: string,
  mistake: string,
  settle: (
    sound: CostSettlementStore,
    scope: Scope,
    settlement: Settlement,
  ) => Promise<SettlementOutcome>,
): Mutant<Settlements> {
  return shop.mutant(breaks, name, mistake, (sound) => ({
    settle: (scope, settlement) => settle(sound, scope, settlement),
  }));
}

export function ignores(breaks: string, field: keyof Settlement): Mutant<Settlements> {
  return settling(
    breaks,
    `ignores-${field.toLowerCase()}`,
    `does not compare ${field}`,
    (sound, scope, settlement) => {
      const replay = async (): Promise<SettlementOutcome> => ({
        replayed: true,
        receipt: (await sound.get(scope, settlement.id)) as SettlementReceipt,
      });
      return sound.settle(scope, settlement).catch(onRefusal("conflict", replay, field));
    },
  );
}
