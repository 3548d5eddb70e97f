import type { Mutant, Shape } from "@portproof/kit";
import { everyMethod, type Workshop } from "./workshop.js";

const DAY_MS = 86_400_000;

/** What state gets wrong over time. `write` stores one record. */
export function forgetfulMutants<S extends Shape>(
  { mutant, fixture }: Workshop<S>,
  write: string,
): Mutant<S>[] {
  /** Starts anew, on an empty backend, whenever `epochOf` the time and the writes so far moves on. */
  const restarting = (
    rule: string,
    name: string,
    mistake: string,
    epochOf: (ms: number, writes: number) => number,
  ): Mutant<S> =>
    mutant(rule, name, mistake, (sound, context) => {
      const start = context.clock.now().getTime();
      let [backend, epoch, writes] = [sound, 0, 0];
      return everyMethod(sound, async (_, args, method) => {
        const now = epochOf(
          context.clock.now().getTime() - start,
          method === write ? writes++ : writes - 1,
        );
        if (now > epoch) [backend, epoch] = [fixture().create(context) as S["adapter"], now];
        return Reflect.apply(Object(backend)[method], backend, args);
      });
    });
  return [
    ...[DAY_MS / 48, DAY_MS, 365 * DAY_MS].map((ms) =>
      restarting(
        "PRB-09",
        `expires-after-${ms / 60_000}-minutes`,
        "keeps everything under a time to live",
        (age) => Math.floor(age / ms),
      ),
    ),
    ...[100, 256].map((count) =>
      restarting(
        "PRB-04",
        `cleared-after-${count}-writes`,
        "empties its table when it is full",
        (_, writes) => Math.floor(writes / count),
      ),
    ),
  ];
}
