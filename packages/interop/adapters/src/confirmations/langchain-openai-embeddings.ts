import { OpenAIEmbeddings } from "@langchain/openai";
import { finding } from "../../../shared/src/finding.js";
import { answering, IGNORES_INDEX, OUT_OF_ORDER } from "../embedding-service.js";

export const findings = [
  finding(["EMB-13/answer-out-of-order"], IGNORES_INDEX, () =>
    answering(OUT_OF_ORDER, async (baseURL) => {
      const client = new OpenAIEmbeddings({ apiKey: "none", configuration: { baseURL } });
      return (await client.embedDocuments(["a", "b"])).join() === "1,0";
    }),
  ),
];
