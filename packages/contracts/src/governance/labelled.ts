import type { GovernanceWorld } from "@portproof/core";
import { governanceWorldSchema } from "@portproof/core/internal";
import { worlds } from "./data/files.js";
import groups from "./data/labelled-requests.json" with { type: "json" };
import type { GovernanceLabelledRequest } from "./gates.js";

/** Model-labelled requests for the selection gates, with the world that they are about. */
export function governanceLabelledRequests(): {
  world: GovernanceWorld;
  requests: GovernanceLabelledRequest[];
} {
  return {
    world: governanceWorldSchema.parse(worlds.reference),
    requests: groups.flatMap(({ texts, ...label }) => texts.map((text) => ({ ...label, text }))),
  };
}
