import { codeOf } from "../show.js";
import { due } from "./due.js";
import type { ModelCall, ModelCommand, ModelDraw, PortModel } from "./model.js";
import { invoke } from "./player.js";

/** Draws one call, whose answer the trusted implementation gives. */
export type TrustedCommand = (draw: ModelDraw) => Pick<ModelCall<never>, "method" | "args">;

export interface TrustedCalls extends Pick<PortModel<never>, "unscoped"> {
  writes: readonly TrustedCommand[];
  reads: readonly TrustedCommand[];
}

/** A model for `modelRule` that asks a trusted implementation: the same answer, or error code, is due. */
export function trustedModel(
  create: () => object | PromiseLike<object>,
  { writes, reads, unscoped }: TrustedCalls,
): PortModel<object> {
  const bySequence = new WeakMap<object, ReturnType<typeof create>>();
  const asking =
    (command: TrustedCommand): ModelCommand<object> =>
    (draw) => {
      const { method, args } = command(draw);
      const apply = async (sequence: object): Promise<unknown> => {
        if (!bySequence.has(sequence)) bySequence.set(sequence, create());
        const trusted = (await bySequence.get(sequence)) as object;
        try {
          const answer = await invoke(trusted, method, args);
          return answer === undefined ? undefined : due.exactly(structuredClone(answer));
        } catch (error) {
          const code = codeOf(error);
          return code ? due.refusal(code) : due.refusal();
        }
      };
      return { method, args, apply };
    };
  return { initial: () => ({}), writes: writes.map(asking), reads: reads.map(asking), unscoped };
}
