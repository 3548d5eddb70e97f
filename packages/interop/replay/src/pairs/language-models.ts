import { rawEvents } from "../../../language-models/src/confirmations/server.js";
import { drawn } from "../drawn.js";
import { provider } from "../families/providers.js";
import type { Json, Pair } from "../pair.js";

const compatible = provider("@ai-sdk/openai-compatible");
const openRouter = provider("@openrouter/ai-sdk-provider");
const groq = provider("@ai-sdk/groq");
const anthropic = provider("@ai-sdk/anthropic");
const ollama5 = provider("ai-sdk-ollama", { ai: "5.0.296" });
const ollama6 = provider("ai-sdk-ollama", { ai: "6.0.346" });

const HI = { deltas: [{ content: "Hi" }] };
const CALL = { toolCallId: "c1", toolName: "weather" };

const types = ({ parts }: Json): string => parts.map(({ type }: Json) => type).join(" ");
const part = ({ parts }: Json, wanted: string): Json =>
  parts.find(({ type }: Json) => type === wanted);
const usageOf = (streamed: Json): Json => part(streamed, "finish").usage;

export const languageModels: Pair[] = [
  {
    ...drawn("compatible-reasoning-end"),
    family: compatible,
    show: (side) =>
      compatible
        .stream(side, { deltas: [{ reasoning_content: "Hm" }, { content: "Hi" }] })
        .then(types),
    gives: ["reasoning-delta text-start", "reasoning-end text-start"],
    missed: "The specification lets blocks overlap, and the runtime takes either order.",
  },
  {
    ...drawn("openrouter-socket-ends"),
    family: openRouter,
    show: (side) =>
      openRouter
        .stream(side, {
          ...HI,
          finish: null,
          instead: (response) => setTimeout(() => response.destroy(), 200),
        })
        .then(types),
    gives: ["throws TypeError", "finish"],
    missed: "A broken stream may reject or give an `error` part. Neither passes it off as whole.",
  },
  {
    ...drawn("ollama-final-call"),
    family: ollama6,
    async show(side) {
      const tool_calls = [{ function: { name: "weather", arguments: {} } }];
      const last = {
        model: "m",
        message: { role: "assistant", content: "", tool_calls },
        done: true,
      };
      const streamed = await ollama6.stream(side, {
        instead: (response) => response.end(`${JSON.stringify(last)}\n`),
      });
      return part(streamed, "tool-call")?.toolName;
    },
    gives: ["undefined", "weather"],
    catches: { cases: ["LLM-11/in-the-finishing-event"], saying: /Actual: \[\]/ },
  },
  {
    ...drawn("compatible-image-bytes"),
    family: compatible,
    async show(side) {
      const content = [{ type: "file", mediaType: "image/png", data: Uint8Array.of(1, 2, 3) }];
      return (await compatible.stream(side, HI, { prompt: [{ role: "user", content }] })).sent
        .messages;
    },
    gives: ["base64,1,2,3", "base64,AQID"],
    catches: { cases: ["LLM-04/any-image"], saying: /base64,137,80/ },
  },
  {
    ...drawn("compatible-placeholder-event"),
    family: compatible,
    async show(side) {
      const reply = rawEvents(
        { id: "", model: "", created: 0, choices: [] },
        {
          id: "r1",
          model: "m",
          created: 1,
          choices: [{ delta: { content: "Hi" }, finish_reason: "stop" }],
        },
      );
      return { id: part(await compatible.stream(side, reply), "response-metadata").id || "none" };
    },
    gives: ["none", "r1"],
    catches: { cases: ["LLM-22/placeholder-first"], saying: /no empty id/ },
  },
  {
    ...drawn("groq-cache-reads"),
    family: groq,
    async show(side) {
      const usage = {
        prompt_tokens: 9,
        completion_tokens: 2,
        prompt_tokens_details: { cached_tokens: 4 },
      };
      return usageOf(await groq.stream(side, { ...HI, usage })).inputTokens;
    },
    gives: ['"noCache":9', '"noCache":5,"cacheRead":4'],
    catches: { cases: ["LLM-15/cached"], saying: /uncached tokens/ },
  },
  {
    ...drawn("compatible-negative-text"),
    family: compatible,
    async show(side) {
      const usage = {
        prompt_tokens: 9,
        completion_tokens: 2,
        completion_tokens_details: { reasoning_tokens: 5 },
      };
      return usageOf(await compatible.stream(side, { ...HI, usage })).outputTokens;
    },
    gives: ['"text":-3', '"text":0'],
    catches: { cases: ["LLM-15/part-above-total"], saying: /no negative count/ },
  },
  {
    ...drawn("ollama-tool-results"),
    family: ollama5,
    async show(side) {
      const prompt = [
        { role: "assistant", content: [{ type: "tool-call", ...CALL, input: {} }] },
        {
          role: "tool",
          content: [{ type: "tool-result", ...CALL, output: { type: "text", value: "Rain" } }],
        },
      ];
      return (await ollama5.stream(side, HI, { prompt })).sent.messages.at(-1).role;
    },
    gives: ["user", "tool"],
    catches: { cases: ["LLM-03/one-call"], saying: /sends each earlier call/ },
  },
  {
    ...drawn("anthropic-input-tokens"),
    family: anthropic,
    async show(side) {
      const reply = rawEvents(
        { type: "message_start", message: { usage: { input_tokens: 0 } } },
        {
          type: "message_delta",
          delta: { stop_reason: "end_turn" },
          usage: { input_tokens: 9, output_tokens: 2 },
        },
        { type: "message_stop" },
      );
      return usageOf(await anthropic.stream(side, reply)).inputTokens;
    },
    gives: ['"total":0', '"total":9'],
    catches: { cases: ["LLM-15/corrected-later"], saying: /token counts/ },
  },
];
