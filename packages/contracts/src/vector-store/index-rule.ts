import type { BridgedVectorStore, VectorIndex } from "@portproof/core";
import { rule } from "@portproof/kit";
import { ROUNDS, together } from "@portproof/probes";
import { offers } from "./filters.js";
import { twins } from "./handle-rules.js";
import { added, type Lab } from "./lab.js";
import { clearAfterARace } from "./raced-clear.js";
import type { VectorCase, VectorNeed, VectorStoreShape } from "./shape.js";
import { Subject } from "./subject.js";

// A fixture with one width may have one index for all its stores, which must not be dropped.
const ownIndex: VectorNeed[] = [
  "index",
  { name: "no fixed dims", met: ({ dims }) => dims === undefined },
];

/** Each call must succeed, and is settled. */
function indexOf({ t }: Lab, subject: Subject): VectorIndex {
  const { index } = subject.calls;
  if (!index) return t.fail("The store declares index, and has no such member");
  // A bridge shows the framework's own calls.
  const shown = Symbol.for("portproof.bridge") in subject.store ? index : t.trace("index", index);
  const must = <T>(name: string, call: () => Promise<T>): Promise<T> =>
    t
      .resolves(call, `index.${name} takes valid arguments without an error`)
      .finally(() => subject.settle());
  return {
    create: (dims) => must("create", () => shown.create(dims)),
    drop: () => must("drop", () => shown.drop()).then(() => subject.forget(subject.rows)),
    exists: () => must("exists", () => shown.exists()),
    describe: () => must("describe", () => shown.describe()),
  };
}

async function expectDescribed(lab: Lab, subject: Subject, dims: number): Promise<void> {
  const found = await indexOf(lab, subject).describe();
  lab.t.equal(found?.dims, dims, "describe tells this index's own width");
}

/** Beside a store, makes indexes whose names start with its name, and drops them when `play` ends. */
function withSiblings(
  mistake: string,
  names: [suffix: string, length?: number][],
  play: (lab: Lab, all: Subject[]) => Promise<void>,
): VectorCase {
  return added(ownIndex, mistake, async (lab) => {
    const first = await lab.open(lab.rowsAt([10, 30]));
    const bridge: BridgedVectorStore = lab.t.unwrap(first.store);
    if (!bridge.sibling) lab.t.unsupported("a bridge that names its index");
    const siblings: Subject[] = [];
    try {
      for (const name of names) {
        const sibling = new Subject(lab, first.store, first.fields);
        sibling.calls = (await bridge.sibling?.(...name)) as BridgedVectorStore;
        siblings.push(sibling);
        await indexOf(lab, sibling).create(lab.dims);
        await sibling.write(lab.rowsAt([20, 40]));
      }
      await play(lab, [first, ...siblings]);
    } finally {
      for (const { calls } of siblings) await lab.t.attempt(() => calls.index?.drop());
    }
  });
}

export const wholeStore = rule<VectorStoreShape>({
  id: "VEC-29",
  title: "`clear` and the calls of `index` act on this store's rows and index, and on no other",
  mistake: "The namespace or the schema is left out of a statement.",
  cases: {
    clear: added(["clear"], undefined, async (lab) => {
      const [subject, other] = await twins(lab);
      await subject.expectContents("The rows are there before they are cleared");
      await subject.change(false, "clear");
      await subject.expectContents("clear removes every row", subject.forget(subject.rows));
      await subject.write(lab.rowsAt([20]));
      for (const one of [subject, other])
        await one.expectHolds("A cleared store works, and the other keeps its rows");
    }),
    "clear-after-a-race": clearAfterARace,
    describe: added(
      ["index"],
      "The index is looked up by its name alone, or the answer is a default.",
      async (lab) => {
        const widths = lab.capabilities.dims ? [lab.dims] : [5, 8];
        const subjects: Subject[] = [];
        for (lab.dims of widths) subjects.push(await lab.open(lab.rows(1)));
        for (const [at, subject] of subjects.entries()) {
          await expectDescribed(lab, subject, widths[at] as number);
          const index = indexOf(lab, subject);
          const { metric = lab.capabilities.metric } = await index.describe();
          lab.t.equal(metric, lab.capabilities.metric, "describe tells the metric in use, or none");
          lab.t.equal(await index.exists(), true, "An index that holds rows exists");
        }
      },
    ),
    "other-metric": added(
      [...ownIndex, offers("l2-index")],
      "The metric that was asked for is ignored, or `describe` gives the default.",
      async (lab) => {
        const subject = await (await lab.open(lab.rows(1))).via("l2-index");
        const index = indexOf(lab, subject);
        await index.drop();
        const made = await lab.t.attempt(() => subject.calls.index?.create(lab.dims));
        if (!made.ok) lab.t.unsupported("a store with another metric");
        await subject.write(lab.rows(1));
        const { metric = "l2" } = await index.describe();
        lab.t.equal(metric, "l2", "An index is described with the metric that it was made with");
      },
    ),
    "created-again": added(
      ["index"],
      "Creating an index starts by dropping it, or fails if it exists.",
      async (lab) => {
        const subject = await lab.open(lab.rowsAt([10, 30]));
        await indexOf(lab, subject).create(lab.dims);
        await subject.expectHolds("Creating an index again keeps its rows");
      },
    ),
    "another-width": added(
      [...ownIndex, "strict"],
      "The width of an index that exists is not looked at.",
      async (lab) => {
        const subject = await lab.open(lab.rowsAt([10, 30]));
        await lab.t.rejects(
          () => subject.store.index?.create(lab.dims + 1),
          [],
          "Creating an index again with another width is refused",
        );
        await subject.expectHolds("A refusal changes nothing");
      },
    ),
    dropped: added(
      ownIndex,
      "The old width, or that the index exists, is cached past the drop.",
      async (lab) => {
        const [subject, other] = await twins(lab);
        const index = indexOf(lab, subject);
        await expectDescribed(lab, subject, lab.dims);
        await subject.expectContents("The rows are there before the drop");
        await index.drop();
        lab.t.equal(await index.exists(), false, "A dropped index does not exist");
        await other.expectHolds("A drop leaves the other store alone");
        await index.create(++lab.dims);
        await subject.expectContents("An index that is made anew is empty");
        await subject.write(lab.rowsAt([50, 20]));
        await subject.expectHolds("An index that is made anew works at its new width");
        await expectDescribed(lab, subject, lab.dims);
      },
    ),
    "created-at-once": {
      ...added(
        ownIndex,
        "The index is looked for and then made, and two calls both make it.",
        async (lab) => {
          const subject = await lab.open(lab.rows(1));
          const index = indexOf(lab, subject);
          for (const _ of ROUNDS) {
            await index.drop();
            // Every call ends before the case does, whichever fails.
            const calls = await together(() => Promise.allSettled([index.create(lab.dims)]));
            for (const [call] of calls) if (call.status === "rejected") throw call.reason;
          }
          await subject.write(lab.rowsAt([50, 20]));
          await subject.expectHolds("An index that several calls made at once works");
        },
      ),
      tags: ["race"],
    },
    "shared-prefix": withSiblings(
      "Indexes are listed or dropped by a prefix of their name.",
      [["x"]],
      async (lab, all) => {
        const [first, longer] = all as [Subject, Subject];
        await indexOf(lab, first).drop();
        lab.t.equal(await indexOf(lab, first).exists(), false, "A dropped index does not exist");
        await longer.expectHolds("A drop spares an index whose name starts the same");
      },
    ),
    "long-names": withSiblings(
      "A name that is made from the index's own passes the backend's limit, and is refused or cut.",
      // Pinecone takes 45 characters, and Mastra's SQL stores 63.
      [
        ["a", 32],
        ["a", 45],
        ["b", 45],
      ],
      async (_, all) => {
        for (const subject of all)
          await subject.expectHolds("Indexes with long names work, and stay apart");
      },
    ),
  },
});
