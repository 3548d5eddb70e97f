import type { CaseDefinition } from "@portproof/kit";
import { holding, OTHER, OWNER, THREAD } from "./checks.js";
import type { ThreadShape } from "./shape.js";

/** The part of Mastra's observational memory that shows what the deletion of a thread does. */
interface Observations {
  initializeObservationalMemory(input: object): Promise<unknown>;
  getObservationalMemory(threadId: string, resourceId: string): Promise<unknown>;
  clearObservationalMemory(threadId: string, resourceId: string): Promise<unknown>;
}

/** Mastra clears them whenever it deletes a thread, also for an agent that makes none. */
export const clearsObservations: CaseDefinition<ThreadShape> = {
  needs: ["observations"],
  mistake: "The store announces a feature whose table is not made, or clears by the resource.",
  async check(t) {
    const threads = await holding(t);
    const store = threads as unknown as Observations;
    const clear = (): Promise<unknown> =>
      t.resolves(
        () => store.clearObservationalMemory(THREAD, OWNER),
        "A thread's observations are cleared, whether or not it has any",
      );
    const expectHeld = async (expected: boolean[], promise: string): Promise<void> => {
      const read = (id: string): Promise<boolean> =>
        store.getObservationalMemory(id, OWNER).then(Boolean);
      const held = await t.resolves(async () => [await read(THREAD), await read(OTHER)], promise);
      t.equal(held, expected, promise);
    };
    await clear();
    for (const threadId of [THREAD, OTHER]) {
      const input = { threadId, resourceId: OWNER, scope: "thread", config: {} };
      await t.resolves(() => store.initializeObservationalMemory(input), "Observations start");
    }
    await expectHeld([true, true], "Each thread has its record of observations");
    await t.resolves(() => threads.deleteThread({ threadId: THREAD }), "A thread is deleted");
    await clear();
    await expectHeld([false, true], "The deleted thread's observations alone are gone");
  },
};
