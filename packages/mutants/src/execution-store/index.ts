import type { executionStoreContract } from "@portproof/contracts";
import { invalidInput } from "@portproof/core";
import { codedError } from "../shared/faults.js";
import { probeMutants } from "../shared/probe-mutants.js";
import type { ShapeOf, Specimens } from "../shared/specimens.js";
import { modelMutants } from "../stores/model-mutants.js";
import { mutants } from "./mutants.js";
import { reference, shop, variants } from "./shop.js";

export const specimens: Specimens<ShapeOf<typeof executionStoreContract>> = {
  reference,
  mutants: [
    ...mutants,
    ...modelMutants(shop, {
      cached: "list",
      shared: "get",
      repeated: "recover",
      caughtBy: { shared: "PRB-07", repeated: "EXE-06" },
    }),
    ...(await probeMutants("execution-store", reference)),
  ],
  variants: [
    ...variants,
    shop.variant("refuses-to-recover-other-states", (sound) => ({
      async recover(...args) {
        const grant = await sound.recover(...args);
        if (["uncertain", "abandoned", "observed", "settled"].includes(grant.record.state))
          return grant;
        throw codedError("invalid_transition");
      },
    })),
    shop.variant(
      "no-governed-calls",
      (sound) => ({
        claim: (scope, claim) =>
          claim.policy
            ? Promise.reject(invalidInput("claim.policy", "is unknown"))
            : sound.claim(scope, claim),
      }),
      { capabilities: { clock: "injected" } },
    ),
  ],
};
