import { SyntheticEmbeddings } from "@langchain/core/utils/testing";
import { fromLangChainEmbeddings } from "@portproof/bridges";
import type { Subject } from "../subject.js";

export const subject: Subject = {
  name: "LangChain SyntheticEmbeddings",
  from: "@langchain/core",
  contract: "embedding",
  fixture: {
    create: () =>
      fromLangChainEmbeddings(new SyntheticEmbeddings({ vectorSize: 4 }), {
        dims: 4,
        modelId: "synthetic",
      }),
    skip: { "EMB-08": "It is a test double, and its vectors are not meant to carry meaning." },
  },
};
