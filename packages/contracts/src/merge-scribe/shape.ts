import type { MergeScribe, NamedMemory } from "@portproof/core";
import type { Fixture } from "@portproof/kit";
import type { PluginShape } from "../plugins/shape.js";

export interface MergeExample {
  /** The canonical memory comes first. */
  group: readonly NamedMemory[];
  /** Terms that the fused memory must hold, in any case. One must be absent from the canonical. */
  mustKeep: readonly string[];
}

export type MergeScribeShape = PluginShape<MergeScribe, MergeExample>;

export type MergeScribeFixture<A extends MergeScribe = MergeScribe> = Fixture<MergeScribeShape, A>;
