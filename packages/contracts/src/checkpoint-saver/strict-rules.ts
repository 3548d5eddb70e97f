import type { GraphCheckpoint } from "@portproof/core";
import { rule } from "@portproof/kit";
import { ROUNDS, tamper, together } from "@portproof/probes";
import { forAnySaver, uuid } from "./calls.js";
import type { SaverShape } from "./shape.js";
import { type Step, Thread, type Writes } from "./thread.js";

const TASK = uuid(1);

async function expectUntouched(thread: Thread, step: Step, after: string): Promise<void> {
  await thread.expectValues(step, `The values stay after ${after}`);
  await thread.expect(
    step,
    ({ metadata }) => Object(metadata).step,
    0,
    `The metadata stays after ${after}`,
  );
  await thread.expectWrites(step, [[TASK, "log", ["b"]]], `The writes stay after ${after}`);
}

export const ownership = rule<SaverShape>({
  id: "SAV-07",
  title: "arguments and results are the caller's to change, once a call has settled",
  mistake: "The caller's object is kept, or a cached one is handed out.",
  needs: ["strict"],
  tags: ["aliasing"],
  cases: {
    async arguments(t) {
      const thread = await Thread.open(t);
      const step = thread.draft({ log: ["a"] });
      const given = structuredClone(step);
      const writes: Writes = [["log", ["b"]]];
      await thread.saver.put(
        thread.config(),
        forAnySaver(given.checkpoint),
        given.metadata,
        given.newVersions,
      );
      await thread.saver.putWrites(thread.config(step), writes, TASK);
      await t.settle(thread.saver);
      tamper([given, writes]);
      await expectUntouched(thread, step, "the arguments are changed");
    },
    async results(t) {
      const thread = await Thread.open(t);
      const step = await thread.step({ log: ["a"] });
      await thread.write(step, TASK, [["log", ["b"]]]);
      tamper([await thread.get(), await thread.get(step), await thread.list()]);
      await expectUntouched(thread, step, "the results are changed");
    },
  },
});

export const putAgain = rule<SaverShape>({
  id: "SAV-16",
  title: "putting an id again leaves one checkpoint, the later, and keeps its writes",
  mistake: "put only inserts, or starts the checkpoint's writes afresh.",
  needs: ["strict"],
  cases: {
    async replaces(t) {
      const thread = await Thread.open(t);
      const { id } = await thread.step({ topic: "seals" });
      const again = { ...thread.draft({ topic: "otters" }, { id }), parent: undefined };
      await thread.put(again);
      await thread.expectListed(undefined, [again], "One checkpoint has that id");
      await thread.expectValues(again, "The later values stand");
      await thread.expect(
        again,
        ({ metadata }) => Object(metadata).step,
        1,
        "Later metadata stands",
      );
    },
    async "keeps-writes"(t) {
      const thread = await Thread.open(t);
      const step = await thread.step({ topic: "seals" });
      await thread.write(step, TASK, [["topic", "otters"]]);
      await thread.put(step);
      await thread.expectWrites(step, [[TASK, "topic", "otters"]], "The writes are still there");
    },
  },
});

export const edges = rule<SaverShape>({
  id: "SAV-17",
  title: "input that a graph seldom or never gives is served too",
  mistake: "A value is tested for truth, or goes unescaped into a query.",
  needs: ["strict"],
  cases: {
    async "limit-zero"(t) {
      const thread = await Thread.open(t);
      await thread.step();
      await thread.expectListed({ limit: 0 }, [], "A limit of 0 lists nothing");
    },
    async "channel-names"(t) {
      const thread = await Thread.open(t);
      const names = ["a\\b", "a.b", "$a", "a/b", "it's", 'a"b', "a b", "文", "log", "Log"];
      const writes: Writes = names.map((name, at) => [name, at]);
      const step = await thread.step(Object.fromEntries(writes));
      await thread.expectValues(step, "A channel may have any printable name");
      await thread.write(step, TASK, writes);
      const due = writes.map((write): [string, string, unknown] => [TASK, ...write]);
      await thread.expectWrites(step, due, "A write may be to any printable name");
    },
    "first-write-stays": {
      mistake: "An ordinary write replaces the one in its position.",
      async check(t) {
        const thread = await Thread.open(t);
        const step = await thread.step();
        for (const value of ["a", "b"]) await thread.write(step, TASK, [["log", value]]);
        await thread.expectWrites(
          step,
          [[TASK, "log", "a"]],
          "Of two in one position, the first stays",
        );
      },
    },
    "racing-retries": {
      tags: ["race"],
      mistake: "Nothing makes task and position unique, so two upserts both insert.",
      async check(t) {
        const thread = await Thread.open(t);
        for (const _ of ROUNDS) {
          const step = await thread.step();
          await together(() => thread.write(step, TASK, [["log", "a"]]));
          await thread.expectWrites(
            step,
            [[TASK, "log", "a"]],
            "Equal calls at once leave one write",
          );
        }
      },
    },
    "every-thread": {
      mistake: "list takes the thread for granted.",
      async check(t) {
        const thread = await Thread.open(t);
        for (const id of [uuid(1), uuid(2)]) await thread.beside("", id).step();
        const found = await thread.list(undefined, { configurable: {} });
        const threads = found.map(({ config }) => config.configurable?.thread_id).sort();
        t.equal(threads, [uuid(1), uuid(2)], "With no thread, list gives all of them");
      },
    },
    "missing-map": {
      mistake: "A missing map comes back missing, and a graph throws on it. Use copyCheckpoint.",
      async check(t) {
        const thread = await Thread.open(t);
        const step = thread.draft({ topic: "seals" });
        const { versions_seen: _, ...checkpoint } = step.checkpoint;
        await thread.put({ ...step, checkpoint: checkpoint as GraphCheckpoint });
        const promise = "A checkpoint that was put with no versions_seen has an empty one";
        await thread.expect(step, (tuple) => tuple.checkpoint.versions_seen, {}, promise);
      },
    },
  },
});
