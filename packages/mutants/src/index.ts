import type { AnyShape } from "@portproof/kit";
import type { Specimens } from "./shared/specimens.js";

export type { Specimens };

/** The specimens of every contract, by its id. Each set loads only when it is asked for. */
export const specimensOf: Readonly<
  Record<string, () => Promise<{ specimens: Specimens<AnyShape> }>>
> = {
  embedding: () => import("./embedding/index.js"),
  "episode-store": () => import("./episode-store/index.js"),
  governance: () => import("./governance/index.js"),
  market: () => import("./market/index.js"),
  "memory-erasure": () => import("./memory-erasure/index.js"),
  "message-log": () => import("./message-log/index.js"),
  "profile-store": () => import("./profile-store/index.js"),
  "reader-writer": () => import("./reader-writer/index.js"),
  "record-search": () => import("./record-search/index.js"),
  "routine-run-store": () => import("./routine-run-store/index.js"),
  "routine-store": () => import("./routine-store/index.js"),
  "session-store": () => import("./session-store/index.js"),
  source: () => import("./source/index.js"),
  "spend-store": () => import("./spend-store/index.js"),
};
