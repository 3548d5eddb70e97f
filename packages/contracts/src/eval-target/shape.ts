import type { EvalCheck, EvalTarget, EvalTargetPort, Source } from "@portproof/core";
import type { Fixture } from "@portproof/kit";
import type { PluginShape } from "../plugins/shape.js";

export interface EvalExample {
  target: EvalTarget;
  input?: unknown;
  /** What the text must pass. */
  checks: readonly EvalCheck[];
}

export type EvalTargetShape = PluginShape<
  EvalTargetPort,
  EvalExample,
  {
    /** A target that it cannot serve, such as one that names an unknown agent. */
    unservable: EvalTarget;
    /** A Source that holds what the target reads in `scope`. An empty one by default. */
    source?(scope: string): Source | PromiseLike<Source>;
  }
>;

export type EvalTargetFixture<A extends EvalTargetPort = EvalTargetPort> = Fixture<
  EvalTargetShape,
  A
>;
