import type { CheckpointTuple } from "@portproof/core";
import { rule } from "@portproof/kit";
import { range } from "@portproof/probes";
import { uuid } from "./calls.js";
import { ALL_HISTORY, type SaverCheck, type SaverShape } from "./shape.js";
import { type PendingWrites, type Step, Thread, type Writes } from "./thread.js";

const [TASK, OTHER_TASK] = [uuid(1), uuid(2)];
const SPECIAL_CHANNELS = ["__error__", "__scheduled__", "__interrupt__", "__resume__"];

const by = (task: string, writes: Writes): PendingWrites => writes.map((one) => [task, ...one]);

async function oneStep(t: SaverCheck): Promise<[Thread, Step]> {
  const thread = await Thread.open(t);
  return [thread, await thread.step()];
}

export const pending = rule<SaverShape>({
  id: "SAV-05",
  title: "pending writes belong to one checkpoint and come back whole, once",
  mistake: "A write is keyed by its channel, or by nothing. Key it by task and position.",
  cases: {
    async whole(t) {
      const [thread, step] = await oneStep(t);
      const writes: Writes = [
        ["log", "a"],
        ["branch:to:node", null],
        ["log", "b"],
        ["log", "a"],
      ];
      for (const task of [TASK, OTHER_TASK]) await thread.write(step, task, writes);
      const due = [...by(TASK, writes), ...by(OTHER_TASK, writes)];
      await thread.expectWrites(step, due, "Every write of every task comes back");
      t.equal((await thread.get())?.pendingWrites?.length, due.length, "The latest tuple has them");
    },
    async none(t) {
      const [thread, step] = await oneStep(t);
      await thread.write(step, TASK, []);
      await thread.expectWrites(step, [], "An empty list of writes adds nothing");
    },
    async retry(t) {
      const [thread, step] = await oneStep(t);
      for (const _ of ["first", "again"]) await thread.write(step, TASK, [["log", "a"]]);
      await thread.expectWrites(
        step,
        [[TASK, "log", "a"]],
        "A call that is made again adds nothing",
      );
    },
    async "not-inherited"(t) {
      const [thread, step] = await oneStep(t);
      await thread.write(step, TASK, [["log", "a"]]);
      await thread.expectWrites(await thread.step(), [], "A child has none of its parent's writes");
    },
    "outlast-the-step": {
      needs: [ALL_HISTORY],
      mistake: "A put clears its parent's writes, from which delta channels are rebuilt.",
      async check(t) {
        const [thread, step] = await oneStep(t);
        await thread.write(step, TASK, [["log", "a"]]);
        await thread.step();
        await thread.expectWrites(step, [[TASK, "log", "a"]], "A parent keeps its writes");
      },
    },
  },
});

export const early = rule<SaverShape>({
  id: "SAV-09",
  title: "writes may arrive before their checkpoint, since a graph does not wait for put",
  mistake: "A write needs its checkpoint's row, or put starts the checkpoint's writes afresh.",
  cases: {
    async appear(t) {
      const [thread] = await oneStep(t);
      const step = thread.draft();
      await thread.write(step, TASK, [["log", "a"]]);
      await thread.put(step);
      await thread.expectWrites(
        step,
        [[TASK, "log", "a"]],
        "Early writes appear with the checkpoint",
      );
    },
    async "make-no-checkpoint"(t) {
      const [thread, first] = await oneStep(t);
      const step = thread.draft();
      await thread.write(step, TASK, [["log", "a"]]);
      t.equal(await thread.get(step), undefined, "Writes alone make no checkpoint");
      t.equal((await thread.get())?.checkpoint.id, first.id, "The latest checkpoint stays");
      await thread.expectListed(undefined, [first], "Writes alone are not listed");
    },
  },
});

const onChannel =
  (name: string) =>
  ({ pendingWrites = [] }: CheckpointTuple): unknown[] =>
    pendingWrites.filter(([, channel]) => channel === name).map(([, , value]) => value);

export const special = rule<SaverShape>({
  id: "SAV-13",
  title: "an error, an interrupt or a resume replaces the task's last one, and never its output",
  mistake: "Special writes are keyed by position. Use WRITES_IDX_MAP, and let them replace.",
  cases: {
    async replaces(t) {
      const [thread, step] = await oneStep(t);
      await thread.write(step, OTHER_TASK, [["__interrupt__", "other"]]);
      for (const value of ["first", "second"]) {
        for (const channel of SPECIAL_CHANNELS) await thread.write(step, TASK, [[channel, value]]);
      }
      const due: PendingWrites = SPECIAL_CHANNELS.map((channel) => [TASK, channel, "second"]);
      due.push([OTHER_TASK, "__interrupt__", "other"]);
      await thread.expectWrites(step, due, "Each special channel holds the task's latest value");
    },
    async "then-output"(t) {
      const [thread, step] = await oneStep(t);
      await thread.write(step, TASK, [["__interrupt__", "Sure?"]]);
      await thread.write(step, TASK, [["log", "a"]]);
      await thread.expect(step, onChannel("log"), ["a"], "Output is kept after an interrupt");
    },
    async "after-output"(t) {
      const [thread, step] = await oneStep(t);
      const writes: Writes = [
        ["log", "a"],
        ["__interrupt__", "Sure?"],
      ];
      for (const write of writes) await thread.write(step, TASK, [write]);
      await thread.expectWrites(
        step,
        by(TASK, writes),
        "An interrupt is kept beside earlier output",
      );
    },
    "resumed-twice": {
      mistake: "One statement upserts the same row twice, or two writes to one file overlap.",
      async check(t) {
        const [thread, step] = await oneStep(t);
        const answers = [["yes"], ["yes", "no"]];
        // In both orders, and often: a short write that lands on a long one leaves its tail.
        for (const task of range(8)) {
          const resumes: Writes = answers.reverse().map((value) => ["__resume__", value]);
          await thread.write(step, uuid(task), [...resumes, ["log", "a"]]);
        }
        const due = range(8).map(() => "a");
        await thread.expect(step, onChannel("log"), due, "Output is kept beside two resumes");
      },
    },
  },
});

/** Each task writes its rank, the last first, under ids that run against the paths. */
async function expectInOrder(t: SaverCheck, paths: string[], promise: string): Promise<void> {
  const [thread, step] = await oneStep(t);
  for (const [rank, path] of [...paths.entries()].reverse()) {
    await thread.write(step, uuid(paths.length - rank), [["log", rank]], path);
  }
  await thread.expect(step, onChannel("log"), range(paths.length), promise);
}

export const order = rule<SaverShape>({
  id: "SAV-14",
  title: "writes come back by task path, then task id, then position",
  mistake: "Writes come back as they arrived, so a delta channel is rebuilt in another order.",
  cases: {
    position: {
      mistake: "Positions are sorted as text, where 10 is below 2.",
      async check(t) {
        const [thread, step] = await oneStep(t);
        const writes: Writes = range(12).map((at) => ["log", at]);
        await thread.write(step, TASK, writes);
        await thread.expect(step, onChannel("log"), range(12), "A task's writes keep their order");
      },
    },
    async "task-id"(t) {
      const [thread, step] = await oneStep(t);
      for (const n of [10, 2, 11, 1]) {
        const writes: Writes = [n, n + 0.5].map((value) => ["log", value]);
        await thread.write(step, uuid(n), writes);
      }
      const due = [1, 1.5, 2, 2.5, 10, 10.5, 11, 11.5];
      await thread.expect(step, onChannel("log"), due, "Tasks of one path are ordered by id");
    },
    "task-path": {
      needs: ["taskPath"],
      mistake: "putWrites drops its fourth argument.",
      check: (t) =>
        expectInOrder(
          t,
          ["", "~__pregel_pull, a", "~__pregel_pull, b", "~__pregel_push, 0000000000"],
          "Tasks are ordered by path, and one with none is first",
        ),
    },
    "code-points": {
      needs: ["taskPath"],
      mistake: "Paths are compared under a collation, or by UTF-16 unit.",
      check: (t) =>
        expectInOrder(
          t,
          ["Z", "_b", "a", "z", "\u00e9", "\uff5e", "🦭"].map((node) => `~__pregel_pull, ${node}`),
          "Paths are compared by code point",
        ),
    },
  },
});
