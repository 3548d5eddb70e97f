import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { finding } from "../../../shared/src/finding.js";
import { answering, PASSES_SHORT } from "../embedding-service.js";

export const findings = [
  finding(
    ["EMB-13/short-answer"],
    `${PASSES_SHORT} Version 7 of \`embedMany\` counts them itself.`,
    () =>
      answering({ embeddings: [{ values: [1] }] }, async (baseURL) => {
        const model = createGoogleGenerativeAI({ baseURL, apiKey: "none" }).embedding(
          "gemini-embedding-001",
        );
        return (await model.doEmbed({ values: ["a", "b"] })).embeddings.length === 1;
      }),
  ),
];
