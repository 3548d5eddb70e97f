import type { SpendPolicy } from "@portproof/core";
import type { Mutant } from "@portproof/kit";
import { onRefusal, sharedMutants } from "../paid-calls/shared.js";
import { codedError } from "../shared/faults.js";
import { type Inbox, ignores, rewrites, shop } from "../usage-inbox/shop.js";

export const mutants: Mutant<Inbox>[] = [
  ignores("GIN-01", "governed"),
  rewrites("GIN-01", "drops-snapshot", "has no column for the snapshot", () => ({
    governed: undefined,
  })),
  shop.mutant(
    "GIN-01",
    "policy-by-version",
    "keeps each policy once, under its version",
    (sound) => {
      const policies = new Map<string, SpendPolicy>();
      return {
        deliver(scope, event) {
          if (!event.governed) return sound.deliver(scope, event);
          const policy = policies.get(event.governed.policy.version) ?? event.governed.policy;
          policies.set(policy.version, policy);
          return sound.deliver(scope, { ...event, governed: { ...event.governed, policy } });
        },
      };
    },
  ),
  shop.mutant(
    "GIN-01",
    "no-snapshot-matches-any",
    "compares the snapshot only if the event has one",
    (sound) => ({
      deliver: (scope, event) =>
        sound
          .deliver(scope, event)
          .catch(
            onRefusal(
              "conflict",
              () => (event.governed ? Promise.reject(codedError("conflict")) : { replayed: true }),
              "governed",
            ),
          ),
    }),
  ),
  ...sharedMutants(shop, "history"),
];
