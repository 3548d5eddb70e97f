import type { executionResultStoreContract } from "@portproof/contracts";
import { type Clock, systemClock } from "@portproof/core";
import { InMemoryExecutionResultStore } from "@portproof/in-memory";
import type { BaseContext, Context } from "@portproof/kit";
import { sharedVariants } from "../paid-calls/shared.js";
import type { ShapeOf } from "../shared/specimens.js";
import {
  type Alteration,
  altered,
  everyMethod,
  type Workshop,
  workshop,
} from "../stores/workshop.js";

export type Results = ShapeOf<typeof executionResultStoreContract>;
type Store = Results["adapter"];

export const policyOf = (context: BaseContext): Results["supplies"]["policy"] =>
  (context as Context<Results>).policy;

/** Each handle applies the policy that it was opened with. */
function shopOn(clock: Clock | "injected"): Workshop<Results> {
  const plain = workshop<Results>(
    (context) =>
      new InMemoryExecutionResultStore({
        policy: policyOf(context),
        clock: clock === "injected" ? context.clock : clock,
      }),
    { clock: clock === "injected" ? "injected" : "real", strictInput: true },
  );
  const underPolicy =
    (alter: Alteration<Store> = () => ({})): Alteration<Store> =>
    (backend, context) => {
      const sound = (backend as InMemoryExecutionResultStore).withPolicy(policyOf(context));
      return { ...altered<Store>(sound, alter(sound, context)), name: sound.name };
    };
  return {
    fixture: (alter) => plain.fixture(underPolicy(alter)),
    mutant: (breaks, name, mistake, alter) =>
      plain.mutant(breaks, name, mistake, underPolicy(alter)),
    variant: (name, alter, settings) => plain.variant(name, underPolicy(alter), settings),
  };
}

export const shop = shopOn("injected");
export const reference = { ...shop.fixture(), name: "InMemoryExecutionResultStore" };

export const variants = [
  ...sharedVariants(shop),
  // Its first writes outlast the short retention with which the suite starts.
  shopOn(systemClock).variant("slow-writes-on-the-real-clock", (sound, context) =>
    everyMethod(sound, async (call, args, name) => {
      const sent = structuredClone(args);
      if (name === "write" && policyOf(context).retentionMs <= 100)
        await new Promise((resolve) => setTimeout(resolve, 110));
      return call(...sent);
    }),
  ),
];
