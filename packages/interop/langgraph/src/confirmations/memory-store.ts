import { InMemoryStore } from "@langchain/langgraph-checkpoint";
import { finding } from "../../../shared/src/finding.js";
import {
  both,
  EMBEDDINGS,
  keepsTheVector,
  matches,
  stillScored,
  type Using,
} from "./store-faults.js";

const using: Using = (work) =>
  work(new InMemoryStore({ index: { dims: 2, embeddings: EMBEDDINGS, fields: ["text"] } }));

export const findings = [
  finding(
    ["GST-04/within-one-batch"],
    "Of two puts in one batch whose names join alike, one is lost.",
    () =>
      using(async (store) => {
        await store.batch([
          { namespace: ["a", "b"], key: "c", value: {} },
          { namespace: ["a"], key: "b:c", value: {} },
        ]);
        return (await store.get(["a", "b"], "c")) === null;
      }),
  ),
  finding(
    both("GST-12/removed-field", "GST-12/deleted-item"),
    "An old vector outlives its field, and its item.",
    () =>
      using((store) =>
        stillScored(store, () => store.delete(["a"], "k").then(() => store.put(["a"], "k", {}))),
      ),
  ),
  keepsTheVector(using),
  finding(both("GST-14/ownership"), "It keeps the caller's object.", () =>
    using(async (store) => {
      const value = {};
      await store.put(["a"], "k", value);
      return (await store.get(["a"], "k"))?.value === value;
    }),
  ),
  finding(
    both("GST-14/emptied-namespace"),
    "An emptied namespace is listed, and a delete makes one.",
    () =>
      using(async (store) => {
        await store.delete(["a"], "k");
        return (await store.listNamespaces()).length === 1;
      }),
  ),
  finding(both("GST-15/range-over-null"), "`$lt: 1` matches `null`.", () =>
    using(async (store) => (await matches(store, { n: { $lt: 1 } }, { n: null })) === 1),
  ),
];
