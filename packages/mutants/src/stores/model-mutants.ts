import type { Mutant, Shape } from "@portproof/kit";
import { roundTrip } from "../shared/faults.js";
import { everyMethod, type Workshop } from "./workshop.js";

interface Methods {
  /** A read whose answers a handle keeps. */
  cached: string;
  /** A read that concurrent callers share. */
  shared: string;
  /** A write that a handle does not send twice in a row. */
  repeated?: string;
  /** The rule that catches one of these where the generated calls of the default seed do not. */
  caughtBy?: { cached?: string; shared?: string; repeated?: string };
}

/** Shortcuts that are right for one caller, and wrong once there is another. */
export function modelMutants<S extends Shape>(
  { mutant }: Workshop<S>,
  { cached, shared, repeated, caughtBy }: Methods,
): Mutant<S>[] {
  const caching = mutant(
    caughtBy?.cached ?? "MOD-01",
    `${cached}-cached-per-handle`,
    `a handle keeps what \`${cached}\` answered until it makes another kind of call itself`,
    (sound) => {
      const answers = new Map<string, unknown>();
      return everyMethod(sound, async (call, args, name) => {
        if (name !== cached) return call(...args).finally(() => answers.clear());
        const id = JSON.stringify(args);
        if (!answers.has(id)) answers.set(id, await call(...args));
        return structuredClone(answers.get(id));
      });
    },
  );
  const skipping = mutant(
    caughtBy?.repeated ?? "MOD-01",
    `${repeated}-taken-for-a-retry`,
    `a handle answers a \`${repeated}\` that equals its last call from memory`,
    (sound) => {
      let last: { id: string; answer: unknown } | undefined;
      return everyMethod(sound, async (call, args, name) => {
        const id = JSON.stringify([name, args]);
        if (name === repeated && last?.id === id) return structuredClone(last.answer);
        const answer = await call(...args);
        last = { id, answer: structuredClone(answer) };
        return answer;
      });
    },
  );
  const sharing = mutant(
    caughtBy?.shared ?? "LIN-01",
    `${shared}-joins-an-older-call`,
    `\`${shared}\` takes the answer of an equal call in flight, which began before the last write`,
    (sound) => {
      const flights = new Map<string, Promise<unknown>>();
      return everyMethod(sound, async (call, args, name) => {
        if (name !== shared) return call(...args);
        const id = JSON.stringify(args);
        const land = (): Promise<unknown> => roundTrip().then(() => flights.delete(id));
        if (!flights.has(id)) flights.set(id, call(...args).finally(land));
        return structuredClone(await flights.get(id));
      });
    },
  );
  return [caching, ...(repeated ? [skipping] : []), sharing];
}
