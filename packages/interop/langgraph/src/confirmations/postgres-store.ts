import { PostgresStore } from "@langchain/langgraph-checkpoint-postgres/store";
import { finding, rejects } from "../../../shared/src/finding.js";
import { POSTGRES, withSchema } from "../servers.js";
import { postgresFaults } from "./postgres-faults.js";
import {
  both,
  EMBEDDINGS,
  keepsTheVector,
  loneSurrogates,
  matches,
  UNSTORABLE_KEYS,
  type Using,
} from "./store-faults.js";

async function open(url: string, schema: string): Promise<PostgresStore> {
  const index = { dims: 2, embed: EMBEDDINGS, fields: ["text"] };
  const store = PostgresStore.fromConnString(url, { schema, index });
  await store.setup().catch((error) => store.stop().then(() => Promise.reject(error)));
  return store;
}

const using: Using = (work) =>
  withSchema(async (schema) => {
    const store = await open(POSTGRES, schema);
    return work(store).finally(() => store.stop());
  });

export const findings = [
  finding(
    both("GST-07/unknown-operator", "GST-07/empty-list"),
    "An unknown operator or an empty `$in` is dropped, and every item returns.",
    () =>
      using(
        async (store) =>
          (await matches(store, { n: { $in: [], $between: [2, 3] } }, { n: 1 })) === 1,
      ),
  ),
  finding(both("GST-05/empty-prefix"), "It refuses the prefix `[]`.", () =>
    using((store) => rejects(store.search([]))),
  ),
  finding(both("GST-06/exponents"), "A filter for `1e-7` does not find `1e-7`.", () =>
    using(async (store) => (await matches(store, { n: 1e-7 }, { n: 1e-7 })) === 0),
  ),
  finding(
    both("GST-10/depth-and-pages"),
    "`maxDepth` applies after paging, so an empty page is not the last.",
    () =>
      using(async (store) => {
        for (const namespace of [["a", "b"], ["c"]]) await store.put(namespace, "k", {});
        return (await store.listNamespaces({ maxDepth: 1, limit: 1 })).length === 0;
      }),
  ),
  ...postgresFaults(
    (url, schema) => open(url, schema).then((store) => () => store.stop()),
    [
      ...["delete", "get", "search"].flatMap((call) => [
        `OPS-02/${call}-while-down`,
        `OPS-02/${call}-reply-lost`,
      ]),
      "OPS-02/delete-request-lost",
      "OPS-03/many-cuts",
    ],
  ),
  loneSurrogates(using, UNSTORABLE_KEYS),
  finding(both("GST-14/labels"), "It refuses a label with `_`, `%` or `\\`.", () =>
    using((store) => rejects(store.put(["user_1"], "k", {}))),
  ),
  finding(both("GST-15/number-or-text"), 'A filter for `1` finds `"1"`.', () =>
    using(async (store) => (await matches(store, { n: 1 }, { n: "1" })) === 1),
  ),
  finding(
    both("GST-06/range-beside-text", "GST-15/range-over-text"),
    "One item with text in a field makes a range on it throw.",
    () => using((store) => rejects(matches(store, { n: { $lt: 1 } }, { n: "x" }))),
  ),
  keepsTheVector(using),
];
