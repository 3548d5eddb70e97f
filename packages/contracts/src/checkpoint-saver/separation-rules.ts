import type { CheckpointConfig } from "@portproof/core";
import { rule } from "@portproof/kit";
import { checkpointId, configOf, listAll, subgraph, uuid } from "./calls.js";
import type { SaverCheck, SaverShape } from "./shape.js";
import { type Step, Thread } from "./thread.js";

/** Gives each thread a checkpoint and a write, all under the same ids. */
async function fill(threads: Thread[]): Promise<Step[]> {
  const steps: Step[] = [];
  for (const [at, thread] of threads.entries()) {
    const step = await thread.step({ owner: at });
    await thread.write(step, uuid(1), [["owner", at]]);
    steps.push(step);
  }
  return steps;
}

async function expectApart(t: SaverCheck, threads: Thread[], each: string): Promise<void> {
  const steps = await fill(threads);
  for (const [at, thread] of threads.entries()) {
    const step = steps[at] as Step;
    await thread.expectListed(undefined, [step], `${each} lists its own checkpoint alone`);
    await thread.expectValues(step, `${each} has its own values`);
    await thread.expectWrites(step, [[uuid(1), "owner", at]], `${each} has its own writes`);
    t.equal(
      (await thread.get())?.checkpoint.channel_values,
      { owner: at },
      `${each} has its latest`,
    );
  }
}

export const separate = rule<SaverShape>({
  id: "SAV-04",
  title: "threads, namespaces and savers share nothing, also under equal checkpoint ids",
  mistake: 'A key or a query leaves out the thread or the namespace, or takes "" for none.',
  cases: {
    async threads(t) {
      const thread = await Thread.open(t);
      await expectApart(t, [thread, thread.beside("", uuid(2))], "Each thread");
    },
    async namespaces(t) {
      const thread = await Thread.open(t);
      const inner = [subgraph(1), `${subgraph(1)}|${subgraph(2)}`].map((ns) => thread.beside(ns));
      await expectApart(t, [thread, ...inner], "Each namespace");
    },
    async "root-by-default"(t) {
      const thread = await Thread.open(t);
      const step = await thread.step();
      await thread.beside(subgraph(1)).step({}, { id: checkpointId(9) });
      for (const config of [thread.config(), configOf(thread.id)]) {
        const found = await t.resolves(() => thread.saver.getTuple(config), "getTuple answers");
        t.equal(found?.checkpoint.id, step.id, "A subgraph's checkpoint is not the root's latest");
      }
    },
    savers: {
      mistake: "The data is in a static field, or the fixture gives every saver the same tables.",
      check: async (t) =>
        expectApart(t, [await Thread.open(t), await Thread.open(t)], "Each saver"),
    },
    "no-thread": {
      mistake: 'A missing id is stored as "undefined", where every such caller meets.',
      async check(t) {
        const thread = await Thread.open(t);
        const { saver } = thread;
        const { id, checkpoint, metadata, newVersions } = await thread.step();
        for (const config of [{}, { configurable: { checkpoint_ns: "" } }] as CheckpointConfig[]) {
          const put = (): Promise<unknown> => saver.put(config, checkpoint, metadata, newVersions);
          await t.rejects(put, [], "put refuses a config with no thread_id");
          const found = await t.attempt(() => saver.getTuple(config));
          t.equal(
            found.ok ? found.value : undefined,
            undefined,
            "With no thread, nothing is found",
          );
        }
        for (const [lacking, config] of Object.entries({
          thread_id: { configurable: { checkpoint_ns: "", checkpoint_id: id } },
          checkpoint_id: thread.config(),
        })) {
          const write = (): Promise<void> => saver.putWrites(config, [["topic", 1]], uuid(1));
          await t.rejects(write, [], `putWrites refuses a config with no ${lacking}`);
        }
      },
    },
  },
});

async function remove(t: SaverCheck, { saver, id }: Thread): Promise<void> {
  await t.resolves(() => saver.deleteThread?.(id), "deleteThread succeeds");
  await t.settle(saver);
}

export const deleting = rule<SaverShape>({
  id: "SAV-06",
  title: "deleteThread removes every namespace, value and write of that thread alone",
  mistake: "Only the root namespace, or only the table of checkpoints, is cleared.",
  needs: ["deleteThread"],
  cases: {
    async "every-namespace"(t) {
      const thread = await Thread.open(t);
      const other = thread.beside("", uuid(2));
      const [kept] = (await fill([other, thread, thread.beside(subgraph(1))])) as [Step];
      await remove(t, thread);
      t.equal(await listAll(thread.saver, configOf(thread.id)), [], "No checkpoint is left");
      await other.expectValues(kept, "Another thread keeps its values");
      await other.expectWrites(kept, [[uuid(1), "owner", 0]], "Another thread keeps its writes");
    },
    "first-call": {
      mistake: "deleteThread skips the lazy set-up that the other methods make.",
      check: async (t) => remove(t, await Thread.open(t)),
    },
    async "nothing-comes-back"(t) {
      const root = await Thread.open(t);
      const threads = [root, root.beside(subgraph(1))];
      const steps = await fill(threads);
      await remove(t, root);
      for (const [at, thread] of threads.entries()) {
        const step = steps[at] as Step;
        step.checkpoint.channel_values = { owner: "new" };
        await thread.put(step);
        await thread.expectValues(step, "A reused id and version show the new value");
        await thread.expectWrites(step, [], "A reused id has no old write");
      }
    },
  },
});

export const reopened = rule<SaverShape>({
  id: "SAV-08",
  title: "a thread goes on through another handle",
  mistake: "A handle counts versions, or keeps the last values, in its own memory.",
  needs: ["reopen"],
  cases: {
    async "goes-on"(t) {
      const thread = await Thread.open(t);
      await thread.step({ topic: "seals", count: 0 });
      const parent = await thread.step({ count: 1 });
      await thread.write(parent, uuid(1), [["count", 2]]);
      await t.dispose(thread.saver);
      const resumed = new Thread(t, await t.reopen(thread.saver));
      await t.settle(resumed.saver);
      await resumed.expectWrites(parent, [[uuid(1), "count", 2]], "A new handle has the writes");
      const step = await resumed.step({ count: 2 }, { parent, id: checkpointId(3) });
      t.ok(step.version > parent.version, "Versions go on rising on a new handle", {
        expected: `a version above ${JSON.stringify(parent.version)}`,
        actual: step.version,
      });
      await resumed.expectValues(step, "A step on a new handle keeps the unchanged channels");
    },
  },
});
