// What `portproof probe` knows of the bridges. Arguments are plain data, so that it can print them.
import { fromLangChainEmbeddings, type LangChainEmbeddingsLike } from "./embedding/langchain.js";

/** Stands for an export of the first of these modules that loads. `*` is the whole module. */
export interface Imported {
  import: string;
  from: string[];
}

export type BridgeOptions = Imported | Record<string, Imported | string | number>;

/** An option whose value is the one under which most of the cases `by` pass, or else is left out. */
interface Choice {
  option: string;
  values: (Imported | string)[];
  by: string[];
  /** Why needing it may be a fault. */
  doubt?: string;
}

export interface KnownBridge {
  /** The function that this package exports. */
  name: string;
  contract: string;
  /** What the framework's object has. */
  methods: string[];
  /** It takes a function of a conversation's id, or the case's context as its second argument. */
  takes?: "conversations" | "context";
  options?(inner: never, fixture: object): BridgeOptions | Promise<BridgeOptions>;
  choices?: Choice[];
}

const own = (name: string): Imported => ({ import: name, from: ["portproof/bridges"] });

/** A client that the suite gives a scripted service has that service's width. */
async function widthOf(
  fixture: object,
  embed: () => PromiseLike<ArrayLike<number> | undefined>,
): Promise<BridgeOptions> {
  return { dims: Object(fixture).capabilities?.serviceDims || (await embed())?.length };
}

function namesItsModel(embeddings: LangChainEmbeddingsLike): boolean {
  try {
    return Boolean(fromLangChainEmbeddings(embeddings, { dims: 1 }));
  } catch {
    return false;
  }
}

/** What `portproof probe` picks from: each bridge's contract, methods and options. */
export const knownBridges: readonly KnownBridge[] = [
  {
    name: "fromLangChainVectorStore",
    contract: "vector-store",
    methods: ["addVectors", "similaritySearchVectorWithScore"],
    choices: [
      {
        option: "idFrom",
        values: ["pageContent"],
        by: ["VEC-01/one-row"],
        doubt: "Hits lack the ids that were written. If they should have them, take out `idFrom`",
      },
      {
        option: "filter",
        values: [
          "mongoFilter",
          "predicateFilter",
          "pgVectorFilter",
          "libSqlFilter",
          "sqlFilter",
        ].map(own),
        by: ["VEC-05/eq", "VEC-05/ne", "VEC-05/and"],
      },
      { option: "deleteBy", values: ["keys", "uuids", "list"], by: ["VEC-10/named-rows"] },
    ],
  },
  {
    name: "fromNewMastraIndex",
    contract: "vector-store",
    methods: ["upsert", "query", "createIndex", "listIndexes", "describeIndex", "deleteIndex"],
    takes: "context",
  },
  {
    name: "fromLlamaIndexVectorStore",
    contract: "vector-store",
    methods: ["add", "query", "delete", "client"],
    options: () => ({
      TextNode: { import: "TextNode", from: ["llamaindex", "@llamaindex/core/schema"] },
    }),
  },
  {
    name: "fromLangChainChatHistory",
    contract: "message-log",
    methods: ["addMessage", "getMessages"],
    takes: "conversations",
    options: () => ({ import: "*", from: ["@langchain/core/messages"] }),
  },
  {
    name: "fromAgentsSession",
    contract: "message-log",
    methods: ["addItems", "getItems", "clearSession"],
    takes: "conversations",
  },
  { name: "fromClaudeSessionStore", contract: "message-log", methods: ["append", "load"] },
  {
    name: "fromKeyv",
    contract: "key-value-store",
    methods: ["get", "set", "delete", "clear", "on"],
  },
  {
    name: "fromLangChainStore",
    contract: "key-value-store",
    methods: ["mget", "mset", "mdelete", "yieldKeys"],
  },
  {
    name: "fromLangChainEmbeddings",
    contract: "embedding",
    methods: ["embedDocuments", "embedQuery"],
    async options(inner: LangChainEmbeddingsLike, fixture) {
      const width = await widthOf(fixture, () => inner.embedQuery("A first text"));
      return namesItsModel(inner) ? width : { ...width, modelId: "unnamed" };
    },
  },
  {
    name: "fromAiSdkEmbeddingModel",
    contract: "embedding",
    methods: ["doEmbed"],
    options: (inner: { doEmbed(options: object): Promise<{ embeddings: number[][] }> }, fixture) =>
      widthOf(
        fixture,
        async () => (await inner.doEmbed({ values: ["A first text"] })).embeddings[0],
      ),
  },
];
