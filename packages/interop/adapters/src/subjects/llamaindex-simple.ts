import { fromLlamaIndexVectorStore } from "@portproof/bridges";
import { SimpleVectorStore, TextNode } from "llamaindex";
import type { Subject } from "../subject.js";

export const subject: Subject = {
  name: "LlamaIndex SimpleVectorStore",
  from: "llamaindex",
  contract: "vector-store",
  fixture: {
    create: () =>
      fromLlamaIndexVectorStore(new SimpleVectorStore({ embedModel: {} as never }), { TextNode }),
  },
};
