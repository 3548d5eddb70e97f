import { OllamaEmbeddings } from "@langchain/ollama";
import { finding } from "../../../shared/src/finding.js";
import { answering, PASSES_SHORT } from "../embedding-service.js";

export const findings = [
  finding(["EMB-13/short-answer"], PASSES_SHORT, () =>
    answering(
      { embeddings: [[1]] },
      async (baseUrl) =>
        (await new OllamaEmbeddings({ baseUrl }).embedDocuments(["a", "b"])).length === 1,
    ),
  ),
];
