import { rule } from "portproof/kit";
import {
  at,
  latestValue,
  listValues,
  type Place,
  pendingWrites,
  put,
  putArguments,
} from "./calls.js";
import type { Saver, SaverCheck, SaverShape } from "./shape.js";

function keeps(value: unknown): (t: SaverCheck) => Promise<void> {
  return async (t) => {
    const saver = await t.create();
    await put(saver, 1, { value });
    t.equal(await latestValue(saver), value, "A channel's value comes back whole");
  };
}

export const roundTrip = rule<SaverShape>({
  id: "SAV-01",
  title: "a checkpoint comes back as it was put",
  mistake: "A column is too narrow for the value, or its encoding is not UTF-8.",
  cases: {
    async fields(t) {
      const saver = await t.create();
      await put(saver, 1);
      await put(saver, 2, { parent: 1 });
      const [, checkpoint, metadata] = putArguments(2, { parent: 1 });
      const tuple = await saver.getTuple(at(2));
      t.equal([tuple?.checkpoint, tuple?.metadata], [checkpoint, metadata], "Both parts are kept");
      const parent = tuple?.parentConfig?.configurable?.checkpoint_id;
      t.equal(parent, at(1).configurable.checkpoint_id, "It names its parent");
    },
    json: keeps({ list: [0, false, null, ""], digits: "123" }),
    "any-script": keeps("naïve Привет 你好 مرحبا 🙂"),
    "long-text": keeps("0123456789".repeat(30_000)),
  },
});

async function withFiveSteps(t: SaverCheck): Promise<Saver> {
  const saver = await t.create();
  for (const step of [1, 2, 3, 4, 5])
    await put(saver, step, { source: step <= 2 ? "input" : "loop" });
  return saver;
}

export const newestFirst = rule<SaverShape>({
  id: "SAV-02",
  title: "a thread is listed newest first, and its latest checkpoint is the newest",
  mistake: "The query does not order by checkpoint id, descending.",
  cases: {
    async order(t) {
      const saver = await withFiveSteps(t);
      t.equal(await listValues(saver), [5, 4, 3, 2, 1], "The newest comes first");
      t.equal(await latestValue(saver), 5, "With no id, getTuple gives the newest");
    },
  },
});

export const narrowing = rule<SaverShape>({
  id: "SAV-03",
  title: "list applies before and filter, and then limit",
  mistake: "The limit is off by one, is taken as absent when 0, or is applied before the filter.",
  cases: {
    async limit(t) {
      const saver = await withFiveSteps(t);
      t.equal(await listValues(saver, { limit: 2 }), [5, 4], "A limit of 2 gives the newest two");
    },
    async "limit-zero"(t) {
      t.equal(
        await listValues(await withFiveSteps(t), { limit: 0 }),
        [],
        "A limit of 0 gives nothing",
      );
    },
    async before(t) {
      const older = await listValues(await withFiveSteps(t), { before: at(4), limit: 2 });
      t.equal(older, [3, 2], "A page starts just below the checkpoint that before names");
    },
    async filter(t) {
      const found = await listValues(await withFiveSteps(t), {
        filter: { source: "input" },
        limit: 1,
      });
      t.equal(found, [2], "The limit counts only checkpoints that match");
    },
  },
});

function keepsApart(...places: Place[]): (t: SaverCheck) => Promise<void> {
  return async (t) => {
    const saver = await t.create();
    for (const [value, place] of places.entries()) await put(saver, 1, { ...place, value });
    for (const [value, place] of places.entries()) {
      t.equal(
        await latestValue(saver, place),
        value,
        "getTuple reads only the place that it names",
      );
      t.equal(
        await listValues(saver, {}, place),
        [value],
        "list reads only the place that it names",
      );
    }
  };
}

export const isolation = rule<SaverShape>({
  id: "SAV-04",
  title: "threads and namespaces are told apart by their exact names",
  mistake: "Names are matched by prefix, without regard to case, or joined into one key.",
  cases: {
    prefix: keepsApart({ thread: "user-1" }, { thread: "user-10" }, { thread: "user_1" }),
    case: keepsApart({ thread: "ada" }, { thread: "Ada" }),
    namespaces: keepsApart({}, { namespace: "child" }, { namespace: "child|inner" }),
    separators: keepsApart({ thread: "a:b", namespace: "c" }, { thread: "a", namespace: "b:c" }),
  },
});

export const ownership = rule<SaverShape>({
  id: "SAV-07",
  title: "what was put and what was returned are the caller's to change",
  mistake: "The saver, or its cache, holds on to an object that the caller has too.",
  tags: ["aliasing"],
  cases: {
    async argument(t) {
      const saver = await t.create();
      const value = ["kept"];
      await put(saver, 1, { value });
      value.push("later");
      t.equal(await latestValue(saver), ["kept"], "Changing an argument changes nothing stored");
    },
    async result(t) {
      const saver = await t.create();
      await put(saver, 1, { value: ["kept"] });
      const returned = await latestValue(saver);
      if (Array.isArray(returned) && !Object.isFrozen(returned)) returned.push("later");
      t.equal(await latestValue(saver), ["kept"], "Changing a result changes nothing stored");
    },
  },
});

export const durability = rule<SaverShape>({
  id: "SAV-08",
  title: "checkpoints and pending writes outlive the saver that wrote them",
  mistake: "A write stays in a buffer or in an open transaction.",
  needs: ["reopen"],
  cases: {
    async reopen(t) {
      const first = await t.create();
      await put(first, 1, { value: "kept" });
      await first.putWrites(at(1), [["out", 1]], "task");
      await t.dispose(first);
      const second = await t.reopen(first);
      t.equal(await latestValue(second), "kept", "A new saver finds the checkpoint");
      t.equal(await pendingWrites(second, 1), [["task", "out", 1]], "It finds the writes too");
    },
  },
});
