import { createGroq } from "@ai-sdk/groq";
import { describeLanguageModelContract } from "portproof";

describeLanguageModelContract("Groq", {
  create: ({ baseURL, apiKey, fetch }) => createGroq({ baseURL, apiKey, fetch })("qwen/qwen3-32b"),
  capabilities: { images: true },
  amend: (json) => ({ ...json, x_groq: { usage: json.usage } }),
});
