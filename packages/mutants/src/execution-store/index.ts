import type { executionStoreContract } from "@portproof/contracts";
import { invalidInput } from "@portproof/core";
import type { ShapeOf, Specimens } from "../shared/specimens.js";
import { modelMutants } from "../stores/model-mutants.js";
import { mutants } from "./mutants.js";
import { reference, shop, variants } from "./shop.js";

export const specimens: Specimens<ShapeOf<typeof executionStoreContract>> = {
  reference,
  mutants: [
    ...mutants,
    ...modelMutants(shop, { cached: "list", shared: "get", repeated: "recover" }),
  ],
  variants: [
    ...variants,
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
