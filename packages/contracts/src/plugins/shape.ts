import type { Check, Shape } from "@portproof/kit";
import type { z } from "zod";

export interface PluginCapabilities {
  /** Equal input gives an equal answer. */
  deterministic: boolean;
}

type Maker<Plugin> = (context: { signal: AbortSignal }) => Plugin | PromiseLike<Plugin>;

/** The shape of a contract for one of the four seams. */
export interface PluginShape<Plugin extends object = object, Example = unknown, Members = object>
  extends Shape {
  adapter: Plugin;
  capabilities: PluginCapabilities;
  supplies: object;
  members: Members & {
    /** Inputs whose answers are known. */
    examples: readonly Example[];
    /** The same plug-in over a backend that errors. */
    failing?: Maker<Plugin>;
    /** The same plug-in over a backend that never answers. */
    stalled?: Maker<Plugin>;
  };
}

/** What the rules that bind every plug-in need to know of one seam. */
export interface Seam<S extends PluginShape, Input> {
  /** The fixture's examples, as input. */
  inputs(examples: S["members"]["examples"]): Input[];
  /** The same input, with only its required fields. */
  bare(input: Input): Input;
  /** The same input, with `text` added to what the plug-in reads, and with unknown fields. */
  withText(input: Input, text: string): Input;
  call(t: Check<S>, plugin: S["adapter"], input: Input, signal: AbortSignal): unknown;
  answer: z.ZodType;
}
