import { CacheBackedEmbeddings } from "@langchain/classic/embeddings/cache_backed";
import { InMemoryStore } from "@langchain/core/stores";
import { fromLangChainEmbeddings } from "@portproof/bridges";
import { HashEmbedder } from "@portproof/core";
import type { Subject } from "../subject.js";

export const subject: Subject = {
  name: "LangChain CacheBackedEmbeddings",
  from: "@langchain/classic",
  contract: "embedding",
  fixture: {
    create() {
      const model = new HashEmbedder();
      const embeddings = {
        embedDocuments: (texts: string[]) => model.embed(texts),
        embedQuery: async (text: string) => (await model.embed([text]))[0] as number[],
      };
      return fromLangChainEmbeddings(
        CacheBackedEmbeddings.fromBytesStore(embeddings, new InMemoryStore()),
        model,
      );
    },
    capabilities: { unitLength: true, multilingual: true },
  },
};
