// Our mutants and sound variants, as savers that LangGraph takes.
import { setTimeout as sleep } from "node:timers/promises";
import { BaseCheckpointSaver } from "@langchain/langgraph-checkpoint";
import type { CheckpointSaverFixture } from "@portproof/contracts";
import type { CheckpointSaver } from "@portproof/core";
import { checkpointMutants } from "../../../mutants/src/checkpoint-saver/checkpoint-mutants.js";
import { writeMutants } from "../../../mutants/src/checkpoint-saver/write-mutants.js";

export { fixtureOf } from "../../../mutants/src/checkpoint-saver/savers.js";
export { variants } from "../../../mutants/src/checkpoint-saver/variants.js";

/** Those that were written for this contract. The probes generate more. */
export const mutants = [...checkpointMutants, ...writeMutants];

type Base = BaseCheckpointSaver;

/** It inherits `get` and `getDeltaChannelHistory`, as a published saver does. */
class Adopted extends BaseCheckpointSaver {
  readonly #saver: Base;
  readonly #putMs: number;

  constructor(saver: CheckpointSaver, putMs: number) {
    super();
    this.#saver = saver as Base;
    this.#putMs = putMs;
  }

  async put(...args: Parameters<Base["put"]>): ReturnType<Base["put"]> {
    if (this.#putMs > 0) await sleep(this.#putMs);
    return this.#saver.put(...args);
  }

  putWrites(...args: Parameters<Base["putWrites"]>): Promise<void> {
    return this.#saver.putWrites(...args);
  }

  getTuple(...args: Parameters<Base["getTuple"]>): ReturnType<Base["getTuple"]> {
    return this.#saver.getTuple(...args);
  }

  list(...args: Parameters<Base["list"]>): ReturnType<Base["list"]> {
    return this.#saver.list(...args);
  }

  deleteThread(threadId: string): Promise<void> {
    return this.#saver.deleteThread(threadId);
  }

  override getNextVersion(current: number | undefined): number {
    return this.#saver.getNextVersion(current);
  }
}

/** Each call gives another handle on one fresh saver. `putMs` is a slow network under `put`. */
export type Open = (putMs?: number) => Base;

export function opener({ create }: CheckpointSaverFixture): Open {
  const context = { namespace: crypto.randomUUID(), defer() {} };
  return (putMs = 0) => new Adopted(create(context as never) as CheckpointSaver, putMs);
}
