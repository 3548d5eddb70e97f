// Written by scripts/ports.ts.

import type { AnyShape } from "@portproof/kit";
import type { Skeleton, SkeletonPart } from "./shared/skeletons.js";
import type { Specimens } from "./shared/specimens.js";

export type { Skeleton, SkeletonPart, Specimens };

type ById<Module> = Readonly<Record<string, () => Promise<Module>>>;

/** The specimens of every contract. Each set loads only when it is asked for. */
export const specimensOf: ById<{ specimens: Specimens<AnyShape> }> = {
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
  "key-value-store": () => import("./key-value-store/index.js"),
  "language-model": () => import("./language-model/index.js"),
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

/** For the contracts whose skeleton does not follow from their id. */
export const skeletons: ById<{ skeleton: Skeleton }> = {
  analyzer: () => import("./analyzer/skeleton.js"),
  "checkpoint-saver": () => import("./checkpoint-saver/skeleton.js"),
  "contradiction-scribe": () => import("./contradiction-scribe/skeleton.js"),
  embedding: () => import("./embedding/skeleton.js"),
  "eval-target": () => import("./eval-target/skeleton.js"),
  "execution-result-store": () => import("./execution-result-store/skeleton.js"),
  governance: () => import("./governance/skeleton.js"),
  "governed-cost-settlement-store": () => import("./governed-cost-settlement-store/skeleton.js"),
  "governed-execution": () => import("./governed-execution/skeleton.js"),
  "governed-inbox": () => import("./governed-inbox/skeleton.js"),
  "graph-store": () => import("./graph-store/skeleton.js"),
  "language-model": () => import("./language-model/skeleton.js"),
  market: () => import("./market/skeleton.js"),
  memory: () => import("./memory/skeleton.js"),
  "memory-erasure": () => import("./memory-erasure/skeleton.js"),
  "memory-scoring": () => import("./memory-scoring/skeleton.js"),
  "merge-scribe": () => import("./merge-scribe/skeleton.js"),
  "reader-writer": () => import("./reader-writer/skeleton.js"),
  "record-search": () => import("./record-search/skeleton.js"),
  source: () => import("./source/skeleton.js"),
};
