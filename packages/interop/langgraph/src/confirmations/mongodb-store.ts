import { MongoDBStore } from "@langchain/langgraph-checkpoint-mongodb";
import { finding, rejects } from "../../../shared/src/finding.js";
import { withDatabase } from "../servers.js";
import { both, loneSurrogates, matches, UNSTORABLE_KEYS, type Using } from "./store-faults.js";

const using: Using = (work) =>
  withDatabase(async (client, dbName) => {
    const store = new MongoDBStore({ client, dbName });
    await store.start();
    return work(store);
  });

export const findings = [
  finding(both("GST-06/two-operators"), "`{ $gt: 1, $lt: 10 }` loses the lower bound.", () =>
    using(async (store) => (await matches(store, { n: { $gt: 1, $lt: 10 } }, { n: 0 })) === 1),
  ),
  finding(
    both(
      "GST-07/unknown-operator",
      "GST-07/undeclared-operators",
      "GST-07/empty-list",
      "GST-07/other-shapes",
    ),
    "`$in`, `$nin`, unknown operators and nested objects are dropped, and every item returns.",
    () =>
      using(
        async (store) => (await matches(store, { n: { $in: [2] }, m: { a: 1 } }, { n: 1 })) === 1,
      ),
  ),
  finding(
    [
      "PRB-07/concurrent-equal-writes",
      "PRB-07/concurrent-rewrites",
      "PRB-07/named-concurrent-rewrites",
      "PRB-08/concurrent-equal-writes",
      "PRB-08/concurrent-rewrites",
      "LIN-01/one-handle",
      "LIN-01/two-handles",
    ],
    "Of overlapping puts of a new key, some throw a duplicate key error.",
    () =>
      using(async (store) => {
        for (let round = 0; round < 300; round++) {
          const puts = [..."abcdefgh"].map(() => store.put(["a"], `${round}`, {}));
          const outcomes = await Promise.allSettled(puts);
          if (outcomes.some((one) => /E11000/.test(Object(one).reason))) return true;
        }
        return false;
      }),
  ),
  loneSurrogates(using, UNSTORABLE_KEYS),
  finding(
    ["PRB-02/content-unstorable", "PRB-02/named-content-unstorable", "PRB-08/content-odd-values"],
    "A lone surrogate in a value comes back as U+FFFD.",
    () =>
      using(async (store) => {
        await store.put(["a"], "k", { text: "\ud83d" });
        return (await store.get(["a"], "k"))?.value.text === "\ufffd";
      }),
  ),
  finding(both("GST-14/labels"), 'An item in `["a/b"]` blocks that key in `["a", "b"]`.', () =>
    using(async (store) => {
      await store.put(["a/b"], "k", {});
      return rejects(store.put(["a", "b"], "k", {}));
    }),
  ),
  finding(both("GST-14/limit-zero"), "A limit of 0 gives everything.", () =>
    using(async (store) => {
      await store.put(["a"], "k", {});
      return (await store.search(["a"], { limit: 0 })).length === 1;
    }),
  ),
];
