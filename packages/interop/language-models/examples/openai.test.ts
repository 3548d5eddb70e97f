import { createOpenAI } from "@ai-sdk/openai";
import { describeLanguageModelContract } from "portproof";

describeLanguageModelContract("OpenAI", { create: (to) => createOpenAI(to).chat("gpt-4o") });
