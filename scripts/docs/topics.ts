// What a contract's page says that neither the contract nor the ports' doc comments can.

export interface Topic {
  /** The adapter's type, and then the ports that go with it. Each is spelled out on one page. */
  ports: string[];
  /** Arguments and results whose doc comments hold promises. */
  types?: string[];
  /** Exported functions that go with the port, listed with their doc comments. */
  helpers?: string[];
  /** How the names of its `…Methods` or `…Migrations` begin, where no port or id says so. */
  stem?: string;
  /** For a port that no export implements as a whole. */
  ships?: string;
  /** When to write an adapter of one's own. */
  swap: string;
  /** The page of docs/ that explains the subject. */
  guide: string;
}

/** Ports that no contract grades. The list of contracts describes them. */
export const UNGRADED_PORTS = ["Clock"];

const GOVERNED = "Pass this suite too if your calls carry a spending `policy`.";

export const TOPICS: Readonly<Record<string, Topic>> = {
  analyzer: {
    ports: ["Analyzer"],
    swap: "When neither matching lines nor one prompt to a model finds the insights that you want. For another model alone, give `createModelAnalyzer` your own `complete`.",
    guide: "judgement",
  },
  "checkpoint-saver": {
    ports: ["CheckpointSaver"],
    swap: "When you maintain a checkpointer for LangGraph, or want to know what one that you use does with forks, interrupts and parallel nodes.",
    guide: "langgraph",
  },
  "contradiction-scribe": {
    ports: ["ContradictionScribe"],
    stem: "scribe",
    swap: "When memories can conflict in their prose. Without a scribe, `consolidate` compares only declared claims, and reports the rest as undecided.",
    guide: "judgement",
  },
  "cost-settlement-store": {
    ports: ["CostSettlementStore"],
    types: ["TokenCounts"],
    helpers: ["priceTokens"],
    stem: "paidCall",
    swap: "When charges belong in a ledger outside Postgres. It must move a receipt and its totals in one atomic step.",
    guide: "paid-calls",
  },
  embedding: {
    ports: ["EmbeddingPort"],
    swap: "As soon as search has to follow meaning: the shipped embedder measures only shared words. A LangChain or AI SDK model needs only a bridge.",
    guide: "embedders",
  },
  "episode-store": {
    ports: ["EpisodeStore"],
    types: ["EpisodeQuery"],
    helpers: ["episodeId", "selectEpisodes", "distinctWords"],
    swap: "When episodes have to live in another database than SQLite or Postgres, or need a better ranking than shared words.",
    guide: "stores",
  },
  "eval-target": {
    ports: ["EvalTargetPort"],
    swap: "When an eval should judge a live model or agent. The shipped target only composes the prompt.",
    guide: "judgement",
  },
  "execution-result-store": {
    ports: ["ExecutionResultStore"],
    types: ["ResultPolicy"],
    stem: "paidCall",
    swap: "When answers belong in a cache or an object store, apart from the journal. It is the only paid-call store that holds content.",
    guide: "paid-calls",
  },
  "execution-store": {
    ports: ["ExecutionStore"],
    stem: "paidCall",
    swap: "When the workers that make paid calls share another database than Postgres. It needs an atomic compare-and-set.",
    guide: "paid-calls",
  },
  governance: {
    ports: ["GovernanceSubject"],
    helpers: [
      "runGovernanceVectors",
      "loadGovernanceVectors",
      "governanceVectorFiles",
      "measureRetrieval",
      "authorizedRecall",
      "measureSelection",
      "measureTrajectories",
      "measureGroundedness",
      "governanceGates",
      "formatGovernanceGates",
    ],
    swap: "Always: the shipped subject is an example, and holds no data. Write a thin subject over the service that you run.",
    guide: "governance",
  },
  "governed-cost-settlement-store": {
    ports: ["CostSettlementStore"],
    types: ["SpendCap", "SpendDecision"],
    helpers: ["settlementProof"],
    stem: "paidCall",
    swap: `${GOVERNED} It includes the plain rules.`,
    guide: "paid-calls",
  },
  "governed-execution": {
    ports: ["ExecutionStore"],
    stem: "paidCall",
    swap: `${GOVERNED} It leaves out the plain rules, so run both.`,
    guide: "paid-calls",
  },
  "governed-inbox": {
    ports: ["UsageInbox"],
    stem: "paidCall",
    swap: `${GOVERNED} It leaves out the plain rules, so run both.`,
    guide: "paid-calls",
  },
  "graph-store": {
    ports: ["GraphStore"],
    swap: "When you maintain a long-term store for LangGraph, or want to know which filters one that you use really applies.",
    guide: "langgraph",
  },
  "key-value-store": {
    ports: ["KeyValueStore"],
    swap: "When you maintain a cache or a byte store. A Keyv adapter or a LangChain store needs only a bridge.",
    guide: "key-value-stores",
  },
  "language-model": {
    ports: ["LanguageModel"],
    ships:
      "None for use. `portproof run language-model` grades a small provider of our own, on which the mutants are built.",
    swap: "When you maintain a provider for the AI SDK, or want to know what one that you use does with tool calls, errors and aborts.",
    guide: "language-models",
  },
  market: {
    ports: ["MarketPipeline"],
    helpers: [
      "scan",
      "writeBundle",
      "composePrompt",
      "skillFields",
      "MARKET_READERS",
      "MARKET_WRITERS",
    ],
    ships: "Each step, in `portproof/runtime`.",
    swap: "When you have your own code for a step between a folder of skills and a prompt, or keep bundles in a Source of your own.",
    guide: "formats",
  },
  memory: {
    ports: ["MemoryStack", "MemoryVerbs"],
    types: [
      "MemoryOptions",
      "RecallOptions",
      "RecallResult",
      "MemoryWarning",
      "ConsolidateOptions",
      "ConsolidateResult",
    ],
    swap: "When `createMemory` is to run over a Source, a search provider or an embedder of your own. Pass each part's own contract first.",
    guide: "memory",
  },
  "memory-erasure": {
    ports: [
      "ErasureSubject",
      "ProbedSurface",
      "Eraser",
      "CopySurface",
      "Purgeable",
      "ErasureWatermarks",
      "AccessEvents",
      "ErasableEpisodes",
      "ErasableProfile",
    ],
    helpers: [
      "watermarkTargets",
      "episodeTargets",
      "writeTargets",
      "refuseIfErased",
      "accessEventPosition",
    ],
    swap: "When a user's text reaches a store of your own. Most products keep `createEraser`, and add a `CopySurface` for each such place.",
    guide: "erasure",
  },
  "memory-scoring": {
    ports: ["EmbeddingPort"],
    types: ["ScoringPolicy"],
    helpers: [
      "isValidAt",
      "confidenceOf",
      "stabilityOf",
      "daysSinceRecall",
      "retention",
      "strengthen",
      "affectFactor",
      "classifyMemory",
      "memoryText",
      "timeOfDay",
      "cosine",
      "matchCue",
      "ecphoryRank",
      "fuseRecall",
      "scoringPolicy",
    ],
    swap: "Pass this suite too before an embedder drives recall, whose thresholds assume a scale of cosines.",
    guide: "memory",
  },
  "merge-scribe": {
    ports: ["MergeScribe"],
    stem: "scribe",
    swap: "When a model should write the memory that `consolidate` proposes in place of several overlapping ones.",
    guide: "judgement",
  },
  "message-log": {
    ports: ["MessageLog", "FrameworkLog"],
    types: ["LogMessage"],
    swap: "When you maintain a chat history for an agent framework. A LangChain history, an OpenAI Agents session or a Claude Agent SDK session store needs only a bridge.",
    guide: "message-logs",
  },
  "profile-store": {
    ports: ["ProfileStore"],
    helpers: [
      "applyObservations",
      "observationDigest",
      "identityObservations",
      "isIdentityKey",
      "factCharacters",
    ],
    swap: "When the facts about users have to live in another database than SQLite or Postgres.",
    guide: "stores",
  },
  "reader-writer": {
    ports: ["ReaderWriterPair", "BundleReader", "BundleWriter"],
    swap: "When you add a file format beside Agent Skills, AGENTS.md and soulspec.",
    guide: "formats",
  },
  "record-search": {
    ports: ["RecordSearchProvider", "SearchStorage"],
    types: ["RecordRef", "SearchRecord", "SearchRequest", "SearchHit"],
    helpers: ["reciprocalRankFusion"],
    swap: "When you already run a search engine, or need stemming or another ranking. For another database under the same hybrid search, implement only `SearchStorage`.",
    guide: "search",
  },
  "routine-run-store": {
    ports: ["RoutineRunStore"],
    swap: "When the workers that run routines share another database than Postgres. It needs an atomic compare-and-set.",
    guide: "stores",
  },
  "routine-store": {
    ports: ["RoutineStore"],
    swap: "When your scheduler keeps its definitions somewhere other than Postgres.",
    guide: "stores",
  },
  "session-store": {
    ports: ["SessionStore"],
    types: ["SessionLoadOptions"],
    helpers: [
      "parseArguments",
      "toPage",
      "fitBudget",
      "scopeKey",
      "jsonDigest",
      "messagesToAppend",
      "sessionPosition",
    ],
    swap: "When conversations have to live in another database than SQLite or Postgres.",
    guide: "stores",
  },
  source: {
    ports: ["Source", "SourceStorage"],
    types: [
      "SourceDocument",
      "DocumentRef",
      "ListDocumentsOptions",
      "SaveDocumentOptions",
      "BundleEntryInput",
      "DocumentQuery",
      "DocumentCondition",
      "DocumentCount",
    ],
    helpers: ["runQuery", "runCount"],
    swap: "When documents live somewhere other than files, SQLite or Postgres, or are read-only. `SourceStorage` is the shorter way: `StorageBackedSource` does the validation, layers and queries.",
    guide: "sources",
  },
  "spend-store": {
    ports: ["SpendStore"],
    swap: "When totals belong in another store of counters. It must add and read in one atomic step.",
    guide: "stores",
  },
  "thread-store": {
    ports: ["ThreadStore"],
    swap: "When you maintain a storage for Mastra. Its memory domain needs no bridge.",
    guide: "thread-stores",
  },
  "usage-inbox": {
    ports: ["UsageInbox"],
    stem: "paidCall",
    swap: "When usage reports wait in a queue or a database other than Postgres.",
    guide: "paid-calls",
  },
  "vector-store": {
    ports: ["WideVectorStore", "VectorStore", "BridgedVectorStore", "VectorIndex"],
    swap: "When you maintain or use another vector database. A LangChain, Mastra or LlamaIndex store needs only a bridge.",
    guide: "vector-stores",
  },
};
