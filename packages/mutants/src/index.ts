import type { AnyShape } from "@portproof/kit";
import type { Specimens } from "./shared/specimens.js";

export type { Specimens };

/** The specimens of every contract, by its id. Each set loads only when it is asked for. */
export const specimensOf: Readonly<
  Record<string, () => Promise<{ specimens: Specimens<AnyShape> }>>
> = {
  analyzer: () => import("./analyzer/index.js"),
  "checkpoint-saver": () => import("./checkpoint-saver/index.js"),
  "contradiction-scribe": () => import("./contradiction-scribe/index.js"),
  "cost-settlement-store": () => import("./cost-settlement-store/index.js"),
  embedding: () => import("./embedding/index.js"),
  "episode-store": () => import("./episode-store/index.js"),
  "eval-target": () => import("./eval-target/index.js"),
  "execution-result-store": () => import("./execution-result-store/index.js"),
  "execution-store": () => import("./execution-store/index.js"),
  governance: () => import("./governance/index.js"),
  "governed-cost-settlement-store": () => import("./governed-cost-settlement-store/index.js"),
  "governed-execution": () => import("./governed-execution/index.js"),
  "governed-inbox": () => import("./governed-inbox/index.js"),
  "graph-store": () => import("./graph-store/index.js"),
  "language-model": () => import("./language-model/index.js"),
  "key-value-store": () => import("./key-value-store/index.js"),
  market: () => import("./market/index.js"),
  memory: () => import("./memory/index.js"),
  "memory-erasure": () => import("./memory-erasure/index.js"),
  "memory-scoring": () => import("./memory-scoring/index.js"),
  "merge-scribe": () => import("./merge-scribe/index.js"),
  "message-log": () => import("./message-log/index.js"),
  "profile-store": () => import("./profile-store/index.js"),
  "reader-writer": () => import("./reader-writer/index.js"),
  "record-search": () => import("./record-search/index.js"),
  "routine-run-store": () => import("./routine-run-store/index.js"),
  "routine-store": () => import("./routine-store/index.js"),
  "session-store": () => import("./session-store/index.js"),
  source: () => import("./source/index.js"),
  "spend-store": () => import("./spend-store/index.js"),
  "thread-store": () => import("./thread-store/index.js"),
  "usage-inbox": () => import("./usage-inbox/index.js"),
  "vector-store": () => import("./vector-store/index.js"),
};
