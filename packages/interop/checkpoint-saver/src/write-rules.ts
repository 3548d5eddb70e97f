import { rule } from "portproof/kit";
import { at, latestValue, listValues, pendingWrites, put } from "./calls.js";
import type { SaverShape } from "./shape.js";

export const writes = rule<SaverShape>({
  id: "SAV-05",
  title: "each pending write is kept once, as it was given",
  mistake: "Writes are appended with no key, or all read back as text.",
  cases: {
    async retried(t) {
      const saver = await t.create();
      await put(saver, 1);
      await saver.putWrites(at(1), [["out", 1]], "task");
      await saver.putWrites(at(1), [["out", 1]], "task");
      t.equal(await pendingWrites(saver, 1), [["task", "out", 1]], "A retry adds nothing");
    },
    async bytes(t) {
      const saver = await t.create();
      await put(saver, 1);
      await saver.putWrites(at(1), [["out", Uint8Array.of(1, 200, 255)]], "task");
      const found = await t.resolves(() => pendingWrites(saver, 1), "A write of bytes can be read");
      t.equal(found, [["task", "out", Uint8Array.of(1, 200, 255)]], "Bytes come back unchanged");
    },
    "parallel-tasks": {
      tags: ["race"],
      mistake: "putWrites reads the earlier writes, awaits, and stores them all again.",
      async check(t) {
        const saver = await t.create();
        await put(saver, 1);
        const tasks = ["a", "b", "c", "d"];
        await Promise.all(tasks.map((task) => saver.putWrites(at(1), [["out", task]], task)));
        const due = tasks.map((task) => [task, "out", task]);
        t.equal(
          await pendingWrites(saver, 1),
          due,
          "Tasks that end together all keep their writes",
        );
      },
    },
  },
});

export const deletion = rule<SaverShape>({
  id: "SAV-06",
  title: "deleteThread removes all of one thread, and nothing else",
  mistake: "It misses a namespace or the pending writes, matches by prefix, or skips the set-up.",
  cases: {
    async whole(t) {
      const saver = await t.create();
      await put(saver, 1);
      await put(saver, 1, { namespace: "child" });
      await saver.putWrites(at(1), [["out", 1]], "task");
      await saver.deleteThread("t");
      t.equal(await listValues(saver), [], "Its checkpoints are gone");
      t.equal(await listValues(saver, {}, { namespace: "child" }), [], "So are its subgraphs'");
      // Pending writes can be seen only through a checkpoint.
      await put(saver, 1);
      t.equal(await pendingWrites(saver, 1), [], "So are its pending writes");
    },
    async neighbour(t) {
      const saver = await t.create();
      await put(saver, 1, { thread: "user-10", value: "kept" });
      await saver.deleteThread("user-1");
      t.equal(await latestValue(saver, { thread: "user-10" }), "kept", "Other threads stay");
    },
    async "first-call"(t) {
      const saver = await t.create();
      await t.resolves(() => saver.deleteThread("t"), "Deleting from a new saver is no error");
    },
  },
});
