import { setImmediate } from "node:timers/promises";
import type { CheckpointConfig, CheckpointTuple } from "@portproof/core";
import { type CaseDefinition, rule } from "@portproof/kit";
import { mapValues, range } from "@portproof/probes";
import { configOf, subgraph, uuid } from "./calls.js";
import { ALL_HISTORY, type SaverShape } from "./shape.js";
import { Thread } from "./thread.js";

/** A config may hold more than these three. */
function placeOf(config: CheckpointConfig | undefined): unknown {
  const { thread_id, checkpoint_ns, checkpoint_id } = config?.configurable ?? {};
  return { configurable: { thread_id, checkpoint_ns, checkpoint_id } };
}

export const whole = rule<SaverShape>({
  id: "SAV-01",
  title: "a checkpoint comes back whole, with its metadata, its place and its parent",
  mistake: "Only the fields that the saver knows are kept, or a config is built from the wrong id.",
  cases: {
    async checkpoint(t) {
      const thread = await Thread.open(t);
      await thread.step({ topic: "seals" });
      const step = await thread.step({ topic: "otters", count: 2 });
      const known = ({ checkpoint }: CheckpointTuple): unknown =>
        mapValues({ ...step.checkpoint }, (_, name) => Reflect.get(checkpoint, name));
      await thread.expect(step, known, step.checkpoint, "Each field of a checkpoint comes back");
    },
    async metadata(t) {
      const thread = await Thread.open(t);
      const counters = { log: [1, 2] };
      const metadata = {
        source: "input",
        step: -1,
        parents: { "": uuid(7) },
        draft: false,
        counters,
      };
      const step = await thread.step({}, { metadata });
      const known = (tuple: CheckpointTuple): unknown =>
        mapValues(metadata, (_, name) => Object(tuple.metadata)[name]);
      await thread.expect(step, known, metadata, "Each key of the metadata comes back");
    },
    async config(t) {
      const root = await Thread.open(t);
      for (const thread of [root, root.beside(subgraph(1))]) {
        await thread.step();
        const step = thread.draft();
        const due = thread.config(step);
        t.equal(placeOf(await thread.put(step)), due, "put's answer names the new checkpoint");
        t.equal(
          placeOf((await thread.get())?.config),
          due,
          "The latest tuple names its checkpoint",
        );
        await thread.expect(step, ({ config }) => placeOf(config), due, "A tuple names its place");
      }
    },
    parent: {
      needs: [ALL_HISTORY],
      async check(t) {
        const root = await Thread.open(t);
        for (const thread of [root, root.beside(subgraph(1))]) {
          const [first, second] = [await thread.step(), await thread.step()];
          const parentOf = (tuple?: CheckpointTuple): unknown =>
            tuple?.parentConfig ? placeOf(tuple.parentConfig) : "no parent";
          const due = thread.config(first);
          await thread.expect(second, parentOf, due, "parentConfig names the parent");
          t.equal(parentOf(await thread.get()), due, "The latest tuple names its parent");
          await thread.expect(first, parentOf, "no parent", "A root has no parentConfig");
        }
      },
    },
    "format-4": {
      mistake: "The saver is built on a release before 0.1, whose checkpoints had pending_sends.",
      async check(t) {
        const thread = await Thread.open(t);
        const { checkpoint, metadata, newVersions } = thread.draft();
        await t.resolves(
          () => thread.saver.put(thread.config(), checkpoint, metadata, newVersions),
          "put saves a checkpoint that has no pending_sends",
        );
      },
    },
    async "no-namespace"(t) {
      const thread = await Thread.open(t);
      const step = thread.draft();
      const answer = await thread.put(step, configOf(thread.id));
      t.equal(placeOf(answer), thread.config(step), 'With no namespace, put answers with ""');
      t.equal(
        (await thread.get())?.checkpoint.id,
        step.id,
        "The checkpoint is in the root namespace",
      );
    },
    "runtime-config": {
      mistake: "The whole config is serialised. It holds the runtime's functions and objects.",
      async check(t) {
        const thread = await Thread.open(t);
        const step = thread.draft({ topic: "seals" });
        const configurable: Record<string, unknown> = { ...thread.config().configurable };
        Object.assign(configurable, { __pregel_send() {}, client: { configurable } });
        await thread.put(step, { configurable });
        await thread.expectValues(step, "Functions and cycles in the config do no harm");
      },
    },
  },
});

export const carried = rule<SaverShape>({
  id: "SAV-10",
  title: "a channel keeps its value until a step changes or clears it",
  mistake:
    "Only the channels in newVersions are read back, or old values are merged into new ones.",
  cases: {
    async unchanged(t) {
      const thread = await Thread.open(t);
      await thread.step({ topic: "seals", count: 0 });
      await thread.expectValues(await thread.step({ count: 1 }), "An unchanged channel is there");
      for (const count of range(11)) await thread.step({ count });
      await thread.expectValues(await thread.step(), "It is still there after many steps");
    },
    "read-during-put": {
      tags: ["race"],
      mistake: "The checkpoint is written before its values, in no transaction. Write it last.",
      async check(t) {
        if (t.fixture.settle) t.unsupported("reads that need no settle");
        const thread = await Thread.open(t);
        const promise = "A checkpoint that is read while it is put has all of its values";
        for (const round of range(10)) {
          const step = thread.draft(Object.fromEntries(range(8).map((n) => [`c${n}`, round])));
          let isPut = false;
          const putting = thread.put(step).finally(() => {
            isPut = true;
          });
          const watch = async (): Promise<void> => {
            for (; !isPut; await setImmediate()) {
              const found = (await thread.get(step))?.checkpoint.channel_values;
              if (found) t.equal(found, step.checkpoint.channel_values, promise);
            }
          };
          await Promise.all([putting, watch().finally(() => putting)]);
          await thread.expectValues(step, "It has them afterwards");
        }
      },
    },
    async cleared(t) {
      const thread = await Thread.open(t);
      await thread.step({ "branch:to:node": null, topic: "seals" });
      const promise = "A channel with a new version and no value is absent";
      await thread.expectValues(await thread.step({}, { cleared: ["branch:to:node"] }), promise);
      await thread.expectValues(await thread.step({ topic: "otters" }), `${promise}, a step later`);
    },
  },
});

export const forks = rule<SaverShape>({
  id: "SAV-11",
  title: "two children of one checkpoint keep their own values and writes",
  mistake: "Values are keyed by a version that both children get. Make each version unique.",
  needs: [ALL_HISTORY],
  cases: {
    async values(t) {
      const thread = await Thread.open(t);
      const parent = await thread.step({ topic: "seals", count: 0 });
      const left = await thread.step({ topic: "otters", count: 1 });
      const right = await thread.step({ topic: "whales" }, { parent });
      await thread.expectValues(right, "The second child has its own values");
      await thread.expectValues(left, "The first child keeps its values");
      await thread.expectValues(parent, "The parent keeps its values");
      const parentOf = (tuple: CheckpointTuple): unknown => placeOf(tuple.parentConfig);
      await thread.expect(right, parentOf, thread.config(parent), "A fork names its own parent");
    },
    async writes(t) {
      const thread = await Thread.open(t);
      const parent = await thread.step();
      const children = [await thread.step(), await thread.step({}, { parent })];
      for (const child of children) await thread.write(child, uuid(1), [["topic", child.id]]);
      for (const child of children) {
        await thread.expectWrites(child, [[uuid(1), "topic", child.id]], "A child has its writes");
      }
    },
  },
});

export const versions = rule<SaverShape>({
  id: "SAV-12",
  title: "versions have one type, and each is greater than the last",
  mistake: "A version is a number as text, and so 10 is below 9. Pad it.",
  cases: {
    async rise(t) {
      const saver = await t.create();
      let last = saver.getNextVersion(undefined);
      const type = typeof last;
      t.ok(last > (type === "string" ? "" : 0), 'The first version is above 0, or ""', {
        expected: "a number or a text",
        actual: last,
      });
      for (const _ of range(101)) {
        const next = saver.getNextVersion(last);
        t.ok(
          typeof next === type && next > last,
          "The next version is a greater one of that type",
          {
            expected: `a ${type} above ${JSON.stringify(last)}`,
            actual: next,
          },
        );
        last = next;
      }
    },
  },
});

const bytes = (): Uint8Array => new Uint8Array([0, 255, 128, 10]);
const RICH_VALUES: Record<string, () => unknown[]> = {
  collections: () => [new Set(["a"]), new Map([["a", 1]]), { seen: [new Set([1]), new Map()] }],
  undefined: () => [undefined, [undefined, 1]],
  bytes: () => [bytes()],
  "nested-bytes": () => [{ file: { data: bytes() } }],
};

function richCases(kind: string, make: () => unknown[]): [string, CaseDefinition<SaverShape>][] {
  const channels = (): [string, unknown][] => make().map((value, at) => [`channel${at}`, value]);
  const inValues: CaseDefinition<SaverShape> = {
    async check(t) {
      const thread = await Thread.open(t);
      const step = await thread.step(Object.fromEntries(channels()));
      await thread.expectValues(step, "A channel's value comes back with its type");
    },
  };
  const inWrites: CaseDefinition<SaverShape> = {
    async check(t) {
      const thread = await Thread.open(t);
      const step = await thread.step();
      await thread.write(step, uuid(1), channels());
      const written = ({ pendingWrites = [] }: CheckpointTuple): unknown =>
        Object.fromEntries(pendingWrites.map(([, channel, value]) => [channel, [value]]));
      const due = Object.fromEntries(channels().map(([channel, value]) => [channel, [value]]));
      await thread.expect(step, written, due, "A write's value comes back with its type");
    },
  };
  return [
    [`${kind}-in-values`, inValues],
    [`${kind}-in-writes`, inWrites],
  ];
}

export const rich = rule<SaverShape>({
  id: "SAV-15",
  title: "sets, maps, undefined and bytes survive in values and in writes",
  mistake: "A value goes through JSON, or is loaded without the type that dumpsTyped gave it.",
  needs: ["richValues"],
  cases: Object.fromEntries(
    Object.entries(RICH_VALUES).flatMap(([kind, make]) => richCases(kind, make)),
  ),
});
