import * as bridges from "@portproof/bridges";
import { vectorStoreContract } from "@portproof/contracts";
import { InMemoryVectorStore } from "@portproof/in-memory";
import { runContract } from "@portproof/kit";
import { expect, test } from "vitest";
import { specimens } from "../../mutants/src/vector-store/index.js";
import { hiddenBy } from "./dressing.js";
import { describeFrameworkFaults, frameworksOf } from "./support/vector-faults.js";
import { STAND_INS } from "./support/vector-frameworks.js";

describeFrameworkFaults(STAND_INS);

const { LangChain, Mastra, LlamaIndex } = frameworksOf(STAND_INS);
const langChain = (port, options) =>
  bridges.fromLangChainVectorStore(new LangChain.Sound({}, port), options);
const mastra = (port) =>
  bridges.fromMastraVector(new Mastra.Sound({ items: port }), { indexName: "items" });
const llamaIndex = (port) =>
  bridges.fromLlamaIndexVectorStore(new LlamaIndex.Sound(port), { TextNode: Object });

const resultOf = async (id, create, members) =>
  (await runContract(vectorStoreContract, { create, ...members }, { rules: [id] })).results[0];
const port = ({ dims }) => new InMemoryVectorStore({ dims });

const NOT_IN_MASTRA = { text: false, offset: false, count: "all" };
const NOT_IN_OTHERS = {
  offset: false,
  minScore: false,
  includeVector: false,
  count: false,
  update: false,
};

// The last entries are the rules that the framework has calls for, and the mistakes that it leaves no way to make.
test.each([
  [
    "LangChain",
    langChain,
    NOT_IN_OTHERS,
    /VEC-(0|1[0-7]|2[23])/,
    ["unbounded-recursion", "ends-at-nul"],
  ],
  [
    "Mastra",
    mastra,
    NOT_IN_MASTRA,
    /VEC-(0|1[0-69]|2[0-356])/,
    ["unbounded-recursion", "count-ignores-filter"],
  ],
  [
    "LlamaIndex",
    llamaIndex,
    { ...NOT_IN_OTHERS, deleteWhere: false },
    /VEC-(0|1[02-7])/,
    ["empty-means-all", "unbounded-recursion"],
  ],
])(
  "the bridge for %s hides no mutant",
  async (_, bridge, lacks, rules, impossible) => {
    const mutants = specimens.mutants.filter(({ breaks }) => rules.test(breaks));
    const contract = {
      ...vectorStoreContract,
      rules: vectorStoreContract.rules.filter(({ id }) => rules.test(id)),
    };
    expect(await hiddenBy(bridge, contract, { ...specimens, mutants }, lacks)).toEqual(impossible);
  },
  300_000,
);

test("a filter that is too deep excuses a bridge, and not a store that calls it unsupported", async () => {
  const refusing = (store) => ({
    upsert: (rows) => store.upsert(rows),
    query: async (request) => {
      if (request.filter) throw Object.assign(new Error("no"), { code: "unsupported" });
      return store.query(request);
    },
  });
  const through = (wrap) =>
    resultOf("VEC-16/deep-filters", (context) => wrap(port(context)), {
      capabilities: { strict: true },
    });
  expect(await through(mastra)).toMatchObject({ status: "unsupported" });
  expect(await through(refusing)).toMatchObject({
    status: "failed",
    message: expect.stringContaining("a rejection with code invalid_input"),
  });
});

test.each([1, 2])(
  "in rule set %i, a nested filter is not held against a LlamaIndex store",
  async (ruleSet) => {
    const members = { ruleSet, capabilities: { filters: ["eq", "and", "or"] } };
    const { status } = await resultOf(
      "VEC-05/nested",
      (context) => llamaIndex(port(context)),
      members,
    );
    expect(status).toBe("unsupported");
  },
);

test("a failed filter names LangChain's default dialect, unless a translator was given", async () => {
  const messageWith = async (options) => {
    const create = (context) => {
      const store = langChain(port(context), options);
      store.inner.similaritySearchVectorWithScore = (_, __, filter) => filter();
      return store;
    };
    return (await resultOf("VEC-05/eq", create)).message;
  };
  expect(await messageWith({})).toMatch(/`mongoFilter`, its default/);
  expect(await messageWith({ filter: bridges.mongoFilter })).not.toContain("mongoFilter");
});

test("a translator of one's own gets no wider filter, unless it says that it takes them", async () => {
  const statusWith = async (marks) => {
    const filter = Object.assign((one) => bridges.mongoFilter(one), marks);
    const create = (context) => langChain(port(context), { filter });
    return (await resultOf("VEC-22/not", create, { capabilities: { filters: ["eq", "not"] } }))
      .status;
  };
  expect([await statusWith({}), await statusWith({ wide: true })]).toEqual([
    "unsupported",
    "passed",
  ]);
});

test.each([
  [undefined, { ids: ["a"] }],
  ["keys", { keys: ["a"] }],
  ["uuids", { uuids: ["a"] }],
  ["list", ["a"]],
])("with deleteBy %s, a LangChain store is sent %j", async (deleteBy, params) => {
  const store = bridges.fromLangChainVectorStore({ delete: async (given) => given }, { deleteBy });
  expect(await store.delete(["a"])).toEqual(params);
});

test("a method that only the base class has is not offered, also under a class that overrides others", () => {
  class Middle extends STAND_INS.VectorStore {
    asRetriever() {}
  }
  class Deleting extends STAND_INS.VectorStore {
    asRetriever() {}
    delete() {}
  }
  expect(bridges.fromLangChainVectorStore(new (class extends Middle {})()).delete).toBeUndefined();
  expect(bridges.fromLangChainVectorStore(new (class extends Deleting {})()).delete).toBeDefined();
});

test("a store that keeps to an embedder of its own is not failed for it, unless it declares `embeds`", async () => {
  const create = (context) => {
    const store = langChain(port(context));
    const own = {
      embedDocuments: async (texts) => texts.map(() => [1]),
      embedQuery: async () => [1],
    };
    Object.defineProperty(store.inner, "embeddings", { get: () => own });
    return store;
  };
  expect(await resultOf("VEC-18/asked-as-text", create)).toMatchObject({ status: "unsupported" });
  expect(
    await resultOf("VEC-18/asked-as-text", create, { capabilities: { embeds: true } }),
  ).toMatchObject({ status: "failed" });
});

test("a Mastra store from before 0.10 is called by position", async () => {
  class Base {
    normalizeArgs() {}
    updateIndexById() {}
  }
  class Old extends Base {
    describeIndex = async (name) => ({ count: name === "items" ? 3 : 0 });
    deleteIndexById = async (...args) => this.deleted.push(args);
    deleted = [];
  }
  const store = bridges.fromMastraVector(new Old(), { indexName: "items" });
  await store.delete(["a"]);
  expect([await store.count(), store.inner.deleted]).toEqual([3, [["items", "a"]]]);
  expect([store.update, store.deleteWhere]).toEqual([undefined, undefined]);
});
