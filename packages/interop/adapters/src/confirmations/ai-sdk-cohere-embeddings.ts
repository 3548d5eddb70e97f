import { createCohere } from "@ai-sdk/cohere";
import { finding } from "../../../shared/src/finding.js";
import { answering, PASSES_SHORT } from "../embedding-service.js";

export const findings = [
  finding(
    ["EMB-13/short-answer"],
    `${PASSES_SHORT} Version 7 of \`embedMany\` counts them itself.`,
    () =>
      answering(
        { embeddings: { float: [[1]] }, meta: { billed_units: { input_tokens: 1 } } },
        async (baseURL) => {
          const model = createCohere({ baseURL, apiKey: "none" }).embedding("embed-v4.0");
          return (await model.doEmbed({ values: ["a", "b"] })).embeddings.length === 1;
        },
      ),
  ),
];
