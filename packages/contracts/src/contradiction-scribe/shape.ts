import type { ContradictionScribe, NamedMemory } from "@portproof/core";
import type { Fixture } from "@portproof/kit";
import type { PluginShape } from "../plugins/shape.js";

export interface ContradictionExample {
  group: readonly NamedMemory[];
  contradicts: boolean;
}

export type ContradictionScribeShape = PluginShape<ContradictionScribe, ContradictionExample>;

export type ContradictionScribeFixture<A extends ContradictionScribe = ContradictionScribe> =
  Fixture<ContradictionScribeShape, A>;
