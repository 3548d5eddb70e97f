import { rule } from "@portproof/kit";
import { checkpointId, configOf, subgraph, uuid } from "./calls.js";
import { ALL_HISTORY, type SaverCheck, type SaverShape } from "./shape.js";
import { type Step, Thread } from "./thread.js";

type Five = [Step, Step, Step, Step, Step];

/** A thread of five steps, of which the first, third and fifth are Ada's. */
async function fiveSteps(t: SaverCheck): Promise<[Thread, Five]> {
  const thread = await Thread.open(t);
  const steps: Step[] = [];
  for (const [step, user] of ["ada", "adam", "ada", "Ada", "ada"].entries()) {
    const metadata = { source: step < 2 ? "input" : "loop", user, draft: step > 0 };
    steps.push(await thread.step({ step }, { id: checkpointId(10 * (step + 1)), metadata }));
  }
  return [thread, steps as Five];
}

export const latest = rule<SaverShape>({
  id: "SAV-02",
  title: "the latest checkpoint is the one with the greatest id, and a list starts with it",
  mistake: "Checkpoints are ordered by arrival or by time. Order them by id.",
  cases: {
    async latest(t) {
      const [thread, steps] = await fiveSteps(t);
      t.equal(
        (await thread.get())?.checkpoint.id,
        steps[4].id,
        "With no id, getTuple gives the last",
      );
    },
    "out-of-order": {
      needs: [ALL_HISTORY],
      async check(t) {
        const thread = await Thread.open(t);
        const [first, second, third] = [thread.draft(), thread.draft(), thread.draft()];
        // A machine whose clock is ahead made the second.
        second.checkpoint.ts = "2026-01-01T00:00:00.000Z";
        for (const step of [first, third, second]) await thread.put(step);
        t.equal((await thread.get())?.checkpoint.id, third.id, "getTuple gives the greatest id");
        await thread.expectListed(undefined, [third, second, first], "list runs by id, descending");
      },
    },
    "unknown-id": {
      mistake: "An id that is not found falls back to the latest checkpoint.",
      async check(t) {
        const thread = await Thread.open(t);
        await thread.step();
        for (const id of [checkpointId(0), checkpointId(9)]) {
          t.equal(await thread.get({ id }), undefined, "getTuple of an unknown id gives undefined");
        }
      },
    },
    "unknown-thread": {
      mistake: "The thread is taken to exist, or a miss is answered with null.",
      async check(t) {
        const thread = await Thread.open(t);
        for (const when of ["of an empty saver", "beside another"]) {
          t.equal(
            await thread.get(),
            undefined,
            `getTuple of a new thread ${when} gives undefined`,
          );
          t.equal(await thread.list(), [], `list of a new thread ${when} gives nothing`);
          const whole = await thread.list(undefined, configOf(thread.id));
          t.equal(whole, [], `list of a new thread ${when}, with no namespace, gives nothing`);
          await thread.beside("", uuid(2)).step();
        }
      },
    },
    iterable: {
      mistake: "list is an async function. Make it an async generator.",
      async check(t) {
        const thread = await Thread.open(t);
        const step = await thread.step();
        const ids = async (): Promise<string[]> => {
          const found: string[] = [];
          for await (const one of thread.saver.list(thread.config())) found.push(one.checkpoint.id);
          return found;
        };
        t.equal(await t.resolves(ids, "`for await` can read list"), [step.id], "It is listed");
      },
    },
  },
});

export const options = rule<SaverShape>({
  id: "SAV-03",
  title: "list applies before and filter, and then limit",
  mistake: "An option is dropped, or applied to what the limit has left.",
  needs: [ALL_HISTORY],
  cases: {
    async limit(t) {
      const [thread, steps] = await fiveSteps(t);
      for (const limit of [1, 2, 9]) {
        const due = steps.toReversed().slice(0, limit);
        await thread.expectListed({ limit }, due, `A limit of ${limit} gives the latest that many`);
      }
    },
    async before(t) {
      const [thread, [first, second, third]] = await fiveSteps(t);
      const before = thread.config(third);
      await thread.expectListed(
        { before },
        [second, first],
        "before leaves its own checkpoint out",
      );
      await thread.expectListed({ before, limit: 1 }, [second], "before applies ahead of limit");
      await thread.expectListed(
        { before: thread.config(first) },
        [],
        "Nothing is before the first",
      );
    },
    "before-a-foreign-id": {
      mistake: "before is looked up as a row. A subgraph's replay gives its parent graph's id.",
      async check(t) {
        const [thread, [first, second]] = await fiveSteps(t);
        const before = { configurable: { checkpoint_id: checkpointId(25) } };
        await thread.expectListed({ before }, [second, first], "before is any id to compare with");
      },
    },
    filter: {
      needs: ["filter"],
      async check(t) {
        const [thread, [first, second]] = await fiveSteps(t);
        const expect = (filter: Record<string, unknown>, due: Step[]): Promise<void> =>
          thread.expectListed({ filter }, due, `list serves the filter ${JSON.stringify(filter)}`);
        await expect({ source: "input" }, [second, first]);
        await expect({ step: 0 }, [first]);
        await expect({ source: "input", step: 1 }, [second]);
        await expect({ source: "loop", step: 1 }, []);
        t.equal(
          (await thread.list({ filter: {} })).length,
          5,
          "An empty filter leaves nothing out",
        );
      },
    },
    "filter-on-own-keys": {
      needs: ["filter"],
      mistake: "Only source and step can be filtered on, and other keys are dropped.",
      async check(t) {
        const [thread, [first, , third, , fifth]] = await fiveSteps(t);
        const promise = "A filter holds on any key of the metadata";
        await thread.expectListed({ filter: { user: "ada" } }, [fifth, third, first], promise);
        await thread.expectListed({ filter: { draft: false } }, [first], promise);
        await thread.expectListed(
          { filter: { team: "ada" } },
          [],
          "A key that none has matches none",
        );
      },
    },
    "filter-on-types": {
      needs: ["filter"],
      mistake: "The metadata is compared as text, as by ->> in SQL.",
      async check(t) {
        const thread = await Thread.open(t);
        const users = [1, "1", true, "true"];
        const steps: Step[] = [];
        for (const user of users) steps.push(await thread.step({}, { metadata: { user } }));
        for (const [at, user] of users.entries()) {
          const promise = `The filter ${JSON.stringify(user)} matches no value of another type`;
          await thread.expectListed({ filter: { user } }, steps.slice(at, at + 1), promise);
        }
      },
    },
    "filter-and-limit": {
      needs: ["filter"],
      async check(t) {
        const [thread, [first, second]] = await fiveSteps(t);
        const filter = { source: "input" };
        await thread.expectListed({ filter, limit: 1 }, [second], "filter applies ahead of limit");
        const before = thread.config(second);
        await thread.expectListed({ filter, before }, [first], "filter and before both hold");
      },
    },
    "every-namespace": {
      mistake: "A missing namespace is taken for the root's.",
      async check(t) {
        const thread = await Thread.open(t);
        await thread.step();
        await thread.beside(subgraph(1)).step({}, { id: checkpointId(2) });
        const listed = async (limit?: number): Promise<unknown[]> =>
          (await thread.list({ limit }, configOf(thread.id)))
            .map(({ config }) => config.configurable?.checkpoint_ns)
            .sort();
        t.equal(await listed(), ["", subgraph(1)], "With no namespace, list gives all of them");
        t.equal((await listed(1)).length, 1, "The limit counts across namespaces");
      },
    },
  },
});
