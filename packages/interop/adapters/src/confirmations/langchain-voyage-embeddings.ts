import { VoyageEmbeddings } from "@langchain/community/embeddings/voyage";
import { finding } from "../../../shared/src/finding.js";
import { answering, IGNORES_INDEX, OUT_OF_ORDER } from "../embedding-service.js";

export const findings = [
  finding(["EMB-13/answer-out-of-order"], IGNORES_INDEX, () =>
    answering(OUT_OF_ORDER, async (basePath) => {
      const client = new VoyageEmbeddings({ apiKey: "none", basePath });
      return (await client.embedDocuments(["a", "b"])).join() === "1,0";
    }),
  ),
];
