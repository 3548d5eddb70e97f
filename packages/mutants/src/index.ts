import type { AnyShape } from "@portproof/kit";
import type { Specimens } from "./shared/specimens.js";

export type { Specimens };

/** The specimens of every contract, by its id. Each set loads only when it is asked for. */
export const specimensOf: Readonly<
  Record<string, () => Promise<{ specimens: Specimens<AnyShape> }>>
> = {
  embedding: () => import("./embedding/index.js"),
  governance: () => import("./governance/index.js"),
  market: () => import("./market/index.js"),
  "message-log": () => import("./message-log/index.js"),
  "reader-writer": () => import("./reader-writer/index.js"),
  "record-search": () => import("./record-search/index.js"),
  source: () => import("./source/index.js"),
};
