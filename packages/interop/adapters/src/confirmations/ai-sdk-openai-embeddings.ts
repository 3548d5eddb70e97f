import { createOpenAI } from "@ai-sdk/openai";
import { finding } from "../../../shared/src/finding.js";
import { answering, IGNORES_INDEX, OUT_OF_ORDER, PASSES_SHORT } from "../embedding-service.js";

export const findings = [
  finding(["EMB-13/answer-out-of-order"], IGNORES_INDEX, () =>
    answering(OUT_OF_ORDER, async (baseURL) => {
      const model = createOpenAI({ baseURL, apiKey: "none" }).embedding("text-embedding-3-small");
      return (await model.doEmbed({ values: ["a", "b"] })).embeddings.join() === "1,0";
    }),
  ),
  finding(
    ["EMB-13/short-answer"],
    `${PASSES_SHORT} Version 7 of \`embedMany\` counts them itself.`,
    () =>
      answering({ data: [{ index: 0, embedding: [1] }] }, async (baseURL) => {
        const model = createOpenAI({ baseURL, apiKey: "none" }).embedding("text-embedding-3-small");
        return (await model.doEmbed({ values: ["a", "b"] })).embeddings.length === 1;
      }),
  ),
];
