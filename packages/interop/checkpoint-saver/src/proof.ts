import { setImmediate } from "node:timers/promises";
import type { Mutant } from "portproof/kit";
import { saverContract } from "./contract.js";
import { type Answer, type Arguments, type Bug, LostUpdate, plantedBugs } from "./planted-bugs.js";
import type { SaverShape } from "./shape.js";
import { fixtureOf, SoundSaver } from "./sound-saver.js";

class LeavesWrites extends SoundSaver {
  override async deleteThread(thread: string): Promise<void> {
    delete this.storage[thread];
  }
}

class StaleLatest extends SoundSaver {
  readonly #latest = new Map<string, Arguments<"getTuple">[0]>();

  override async getTuple(...[config]: Arguments<"getTuple">): Answer<"getTuple"> {
    const key = JSON.stringify(config);
    const tuple = await super.getTuple(this.#latest.get(key) ?? config);
    if (tuple) this.#latest.set(key, tuple.config);
    return tuple;
  }
}

class RacingTasks extends LostUpdate {}

const moreBugs: Bug[] = [
  { breaks: "SAV-06", mistake: "deletes a thread but not its writes", Saver: LeavesWrites },
  { breaks: "MOD-01", mistake: "remembers which checkpoint was the latest", Saver: StaleLatest },
  { breaks: "LIN-01", mistake: "reads the writes, awaits, and stores them", Saver: RacingTasks },
];

export function mutantOf({ breaks, mistake, Saver }: Bug): Mutant<SaverShape> {
  return { name: Saver.name, breaks, mistake, fixture: fixtureOf(Saver) };
}

class SlowWrites extends SoundSaver {
  override async putWrites(...args: Arguments<"putWrites">): Promise<void> {
    await setImmediate();
    return super.putWrites(...args);
  }
}

/** It adds a field, and gives the tasks' writes in an order of its own. */
class OwnOrder extends SoundSaver {
  override async getTuple(...args: Arguments<"getTuple">): Answer<"getTuple"> {
    const tuple = await super.getTuple(...args);
    tuple?.pendingWrites?.sort(([a], [b]) => b.localeCompare(a));
    return tuple && Object.assign(tuple, { shard: 1 });
  }
}

export const proof = {
  contract: saverContract,
  reference: fixtureOf(SoundSaver),
  mutants: [...plantedBugs, ...moreBugs].map(mutantOf),
  variants: [SlowWrites, OwnOrder].map((Saver) => ({
    name: Saver.name,
    fixture: fixtureOf(Saver),
  })),
};
