import type { GraphIndex, GraphStore } from "@portproof/core";
import type { Check, Fixture, Need } from "@portproof/kit";
import type { z } from "zod";
import type { capabilities } from "./capabilities.js";

/** docs/rules/graph-store.md says what each means. */
export type GraphStoreCapabilities = z.output<typeof capabilities>;

export interface GraphShape {
  adapter: GraphStore;
  capabilities: GraphStoreCapabilities;
  /** `index` is there with `semantic`. */
  supplies: { index: GraphIndex | undefined };
  members: object;
}

export type GraphStoreFixture<A extends GraphStore = GraphStore> = Fixture<GraphShape, A>;

export type GraphCheck = Check<GraphShape>;
export type Operator = GraphStoreCapabilities["filters"][number];

export const serving = (...operators: Operator[]): Need<GraphShape>[] =>
  operators.map((operator) => ({
    name: `filters: ["${operator}"]`,
    met: ({ filters }) => filters.includes(operator),
  }));
