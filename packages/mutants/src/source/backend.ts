import type { SourceFixture } from "@portproof/contracts";
import type { Source } from "@portproof/core";
import { codedError, roundTrip } from "../shared/faults.js";
import { intercepting, type Member, type Overrides, soundBehind, wrapped } from "./wrap.js";

export const MIGRATIONS = ["0001-documents", "0002-entries"];

/** A Source whose `migrate` keeps its ledger as `migrate` says. */
export function migrating(
  migrate: (shared: Map<string, unknown>) => () => Promise<string[]>,
): Overrides {
  return (sound, shared) => ({
    capabilities: { ...sound.capabilities, migrations: true },
    migrate: migrate(shared),
  });
}

const READS: Member[] = ["get", "list", "listKeys", "listScopes", "query", "count"];

/** A Source behind a backend that can fail. `onError` is its client's catch block. */
export function fallible(
  onError: (error: unknown, member: Member, damaged: boolean) => unknown,
): SourceFixture {
  const states = new WeakMap<object, Map<string, unknown>>();
  const stateOf = (source: Source): Map<string, unknown> | undefined =>
    states.get(soundBehind(source));
  const overrides: Overrides = (sound, state) => {
    states.set(sound, state);
    const guarded: Parameters<typeof intercepting>[1] = async (call, args, member) => {
      if (state.delete("down")) return onError(codedError("ECONNRESET"), member, false);
      if (state.has("damaged"))
        return onError(new SyntaxError("Unexpected end of JSON"), member, true);
      const answer = await call(...args);
      await roundTrip();
      return answer;
    };
    return intercepting(sound, guarded, [...READS, "save", "delete"]);
  };
  return wrapped(overrides, {
    failNext: (source) => stateOf(source)?.set("down", true),
    corrupt: (source) => stateOf(source)?.set("damaged", true),
  });
}
