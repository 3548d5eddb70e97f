import { SyntheticEmbeddings } from "@langchain/core/utils/testing";
import { finding } from "../finding.js";

export const findings = [
  finding(
    ["EMB-06/blank", "EMB-06/punctuation-and-scripts"],
    "A text with no Latin letters gets a vector of width 0.",
    async () => {
      const vectors = await new SyntheticEmbeddings({ vectorSize: 4 }).embedDocuments(["", "?!"]);
      return vectors.every((vector) => vector.length === 0);
    },
  ),
];
