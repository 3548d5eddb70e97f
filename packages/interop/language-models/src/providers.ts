import type { LanguageModelFixture } from "portproof";
import type { Json } from "./confirmations/server.js";
import { ollamaWire } from "./ollama-wire.js";
import { installPromptApi, say } from "./prompt-api.js";

export interface Connection {
  baseURL: string;
  apiKey: string;
  fetch: typeof fetch;
}

export interface Provider extends Omit<LanguageModelFixture, "create"> {
  /** What package.json calls each version of it. */
  installed: string[];
  /** Where a package has several models. */
  variant?: string;
  /** By installed name, the cases that pin its worst faults. An official one fails no others. */
  mustFail?: Record<string, string[]>;
  model(exported: Json, connection: Connection): Json;
}

/** A confirmation that also shows on a sound provider confirms nothing, so each is tried on this one. */
export const CONTROL = "@ai-sdk/openai-compatible";

const SEES_AND_THINKS = { images: true, reasoning: true };
const GATEWAY = { ...SEES_AND_THINKS, gateway: true };
const DROPS_CALLS = ["LLM-11/no-arguments", "LLM-11/bad-arguments"];
const BLANKS_THE_ID = ["LLM-22/placeholder-first"];
const RUNS_TWICE = ["LLM-11/empty-last-piece"];
const RUNS_ON_NOTHING = ["LLM-11/bad-arguments", "LLM-17/stops-in-arguments"];
const ANTHROPIC = { ...SEES_AND_THINKS, dialect: "anthropic-messages" } as const;
const OLLAMA = {
  capabilities: { ...SEES_AND_THINKS, dialect: "custom" },
  wire: ollamaWire,
} as const;

function callsItReasoning(json: Json): void {
  for (const { delta, message } of json.choices ?? []) {
    const said = delta ?? message;
    said.reasoning = said.reasoning_content;
    delete said.reasoning_content;
  }
}

function bearer({ apiKey, ...rest }: Connection): object {
  return { ...rest, headers: { authorization: `Bearer ${apiKey}` } };
}

export const providers: Provider[] = [
  {
    installed: ["openai-2", "openai-3", "@ai-sdk/openai"],
    model: ({ createOpenAI }, connection) => createOpenAI(connection).chat("gpt-4o"),
    capabilities: { images: true, usageOnRequest: true },
  },
  {
    installed: ["openai-compatible-1", "openai-compatible-2", "@ai-sdk/openai-compatible"],
    mustFail: { "openai-compatible-1": BLANKS_THE_ID, "openai-compatible-2": BLANKS_THE_ID },
    model: ({ createOpenAICompatible }, connection) =>
      createOpenAICompatible({ ...connection, name: "any", includeUsage: true })("model"),
    capabilities: { ...GATEWAY, usageOnRequest: true },
  },
  {
    installed: ["deepseek-1", "deepseek-2", "@ai-sdk/deepseek"],
    model: ({ createDeepSeek }, connection) => createDeepSeek(connection)("deepseek-chat"),
    capabilities: { reasoning: true },
    amend({ usage }) {
      if (!usage) return;
      usage.prompt_cache_hit_tokens = usage.prompt_tokens_details?.cached_tokens ?? 0;
      usage.prompt_cache_miss_tokens = usage.prompt_tokens - usage.prompt_cache_hit_tokens;
    },
  },
  {
    installed: ["anthropic-2", "anthropic-3", "@ai-sdk/anthropic"],
    model: ({ createAnthropic }, connection) => createAnthropic(connection)("claude-sonnet-4-5"),
    capabilities: ANTHROPIC,
  },
  {
    installed: ["groq-2", "groq-3", "@ai-sdk/groq"],
    mustFail: { "groq-2": DROPS_CALLS },
    model: ({ createGroq }, connection) => createGroq(connection)("qwen/qwen3-32b"),
    capabilities: SEES_AND_THINKS,
    amend(json) {
      callsItReasoning(json);
      if (json.usage) json.x_groq = { usage: json.usage };
    },
  },
  {
    installed: ["sambanova-ai-provider"],
    model: ({ createSambaNova }, connection) => createSambaNova(connection)("model"),
    capabilities: { images: true },
  },
  {
    installed: ["qwen-ai-provider-v5"],
    model: ({ createQwen }, connection) => createQwen(connection)("qwen-plus"),
    capabilities: { ...SEES_AND_THINKS, usageOnRequest: true },
  },
  {
    installed: ["zhipu-ai-provider"],
    mustFail: { "zhipu-ai-provider": DROPS_CALLS },
    model: ({ createZhipu }, connection) => createZhipu(connection)("glm-4.5v"),
    // It sends an image as bare base64, which its own server takes and the dialect does not.
    capabilities: { reasoning: true },
  },
  {
    installed: ["@requesty/ai-sdk"],
    mustFail: { "@requesty/ai-sdk": RUNS_TWICE },
    model: ({ createRequesty }, connection) => createRequesty(connection)("vendor/model"),
    capabilities: GATEWAY,
  },
  {
    installed: ["llmgateway-3", "@llmgateway/ai-sdk-provider"],
    mustFail: { "llmgateway-3": RUNS_TWICE, "@llmgateway/ai-sdk-provider": RUNS_TWICE },
    model: ({ createLLMGateway }, connection) => createLLMGateway(connection)("model"),
    capabilities: GATEWAY,
    amend: callsItReasoning,
  },
  {
    installed: ["openrouter-2", "@openrouter/ai-sdk-provider"],
    mustFail: { "openrouter-2": RUNS_ON_NOTHING, "@openrouter/ai-sdk-provider": RUNS_ON_NOTHING },
    model: ({ createOpenRouter }, connection) => createOpenRouter(connection)("vendor/model"),
    capabilities: GATEWAY,
    amend: callsItReasoning,
  },
  {
    installed: ["@helicone/ai-sdk-provider"],
    mustFail: { "@helicone/ai-sdk-provider": ["LLM-10/single-bytes", "LLM-17/just-stops"] },
    model: ({ createHelicone }, connection) => createHelicone(connection)("model"),
  },
  {
    installed: ["@databricks/ai-sdk-provider"],
    variant: "chatCompletions",
    model: ({ createDatabricksProvider }, connection) =>
      createDatabricksProvider(bearer(connection)).chatCompletions("model"),
  },
  {
    installed: ["@friendliai/ai-provider"],
    model: ({ createFriendli }, connection) =>
      createFriendli({ ...connection, includeUsage: true })("model"),
    capabilities: SEES_AND_THINKS,
  },
  {
    installed: ["@runpod/ai-sdk-provider"],
    model: ({ createRunpod }, connection) => createRunpod(connection)("qwen/qwen3-32b-awq"),
    capabilities: { reasoning: true, usageOnRequest: true },
  },
  {
    installed: ["vercel-minimax-ai-provider"],
    variant: "Anthropic format",
    model: ({ createMinimax }, connection) => createMinimax(connection)("MiniMax-M2"),
    capabilities: { ...ANTHROPIC, images: false },
  },
  {
    installed: ["vercel-minimax-ai-provider"],
    variant: "OpenAI format",
    model: ({ createMinimaxOpenAI }, connection) => createMinimaxOpenAI(connection)("MiniMax-M2"),
  },
  {
    installed: ["workers-ai-provider"],
    // It has no option for a base URL, and sends every request through `fetch`.
    model: ({ createWorkersAI }, { apiKey, fetch }) =>
      createWorkersAI({ accountId: "dummy", apiKey, fetch })("@cf/vendor/model"),
    capabilities: SEES_AND_THINKS,
    amend: (json) => (json.object === "chat.completion" ? { success: true, result: json } : json),
  },
  {
    installed: ["ollama-ai-provider-v2"],
    model: ({ createOllama }, connection) => createOllama(bearer(connection))("llama"),
    ...OLLAMA,
  },
  {
    installed: ["ai-sdk-ollama"],
    model: ({ createOllama }, connection) => createOllama(connection)("llama", { think: true }),
    ...OLLAMA,
  },
  {
    installed: ["@browser-ai/core"],
    model({ browserAI }) {
      installPromptApi();
      return browserAI();
    },
    capabilities: { dialect: "none" },
    play: ({ events, finish, usage }) =>
      finish === "stop" &&
      !usage &&
      events.every((event) => event.type === "text") &&
      say(events.map((event) => (event.type === "text" ? event.text : ""))),
  },
];
