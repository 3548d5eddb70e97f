import { parsedOrUndefined } from "../../scripted-server/index.js";
import {
  ANY_USAGE,
  contentOfReply,
  type Json,
  type ModelReply,
  type ModelUsage,
  type ModelWire,
  RESPONSE,
  type WireMessage,
} from "../wire.js";
import { listOf, textOf } from "./content.js";

const HEAD = { id: RESPONSE.id, created: 1_750_000_000, model: RESPONSE.modelId };
const FILLERS: Record<string, object> = {
  "null-fields": { role: null, content: null, reasoning_content: null, tool_calls: null },
  "empty-fields": { content: "", reasoning_content: "", tool_calls: [] },
};

function messageOf({ role, content, tool_calls, tool_call_id }: Json): WireMessage {
  return {
    role: role === "developer" ? "system" : role,
    text: textOf(content),
    callId: tool_call_id,
    calls: listOf(tool_calls).map(({ id, function: called }) => ({
      id,
      name: called?.name,
      input: parsedOrUndefined(called?.arguments),
    })),
    images: listOf(content).flatMap(({ image_url }) => {
      const [, mediaType = "", base64] = /^data:(.*?);base64,(.*)$/s.exec(image_url?.url) ?? [];
      return base64 ? [{ mediaType, base64 }] : [];
    }),
  };
}

function usageOf({ input, output, cached, reasoning }: ModelUsage): object {
  return {
    prompt_tokens: input,
    completion_tokens: output,
    total_tokens: input + output,
    ...(cached && { prompt_tokens_details: { cached_tokens: cached } }),
    ...(reasoning && { completion_tokens_details: { reasoning_tokens: reasoning } }),
  };
}

function errorOf(message: string): object {
  return { error: { message, type: "server_error", param: null, code: "scripted" } };
}

function deltasOf({ events, habit }: ModelReply): Json[] {
  const ids: string[] = [];
  return events.map((event) => {
    if (event.type === "error") return errorOf(event.message);
    if (event.type !== "call") {
      return { [event.type === "text" ? "content" : "reasoning_content"]: event.text };
    }
    const { id, name, input } = event;
    const named = !ids.includes(id) || habit === "names-on-every-piece";
    if (!ids.includes(id)) ids.push(id);
    const index = ids.indexOf(id) + (habit === "index-from-one" ? 1 : 0);
    const blank = habit === "null-fields" ? null : undefined;
    const call = named
      ? { id, type: "function", function: { name, arguments: input } }
      : { id: blank, type: blank, function: { name: blank, arguments: input } };
    return { tool_calls: [habit === "no-index" ? call : { index, ...call }] };
  });
}

function merged(deltas: Json[]): Json {
  const calls = deltas.flatMap(({ tool_calls = [] }) => tool_calls);
  return Object.assign({}, ...deltas, calls.length > 0 && { tool_calls: calls });
}

function stream(reply: ModelReply): unknown[] {
  const { finish, usage = ANY_USAGE, habit = "" } = reply;
  const chunk = (delta: Json, finish_reason: string | null = null, counts?: ModelUsage): Json => ({
    ...HEAD,
    object: "chat.completion.chunk",
    choices: [{ index: 0, delta: { ...FILLERS[habit], ...delta }, finish_reason }],
    usage: counts ? usageOf(counts) : habit === "null-fields" ? null : undefined,
  });
  const deltas = habit === "one-event" ? [merged(deltasOf(reply))] : deltasOf(reply);
  const last = habit === "finishes-with-content" ? deltas.pop() : {};
  if (habit === "starts-at-once") deltas[0].role = "assistant";
  else deltas.unshift({ role: "assistant", content: "" });
  const soFar = (output: number): ModelUsage | undefined =>
    habit === "running-usage" ? { ...usage, output } : undefined;
  const events = deltas.map((delta, at) => (delta.error ? delta : chunk(delta, null, soFar(at))));
  if (habit === "placeholder-first") {
    events.unshift({ id: "", object: "", created: 0, model: "", choices: [] });
  }
  if (!finish) return events;

  const word = finish.replaceAll("-", "_");
  events.push(
    chunk(last, word, habit === "usage-event" || habit === "no-usage" ? undefined : usage),
  );
  if (habit === "repeated-finish") events.push(chunk({}, word, usage));
  if (habit === "usage-event") events.push({ ...chunk({}, null, usage), choices: [] });
  return habit === "no-done" ? events : [...events, "[DONE]"];
}

function whole(reply: ModelReply): unknown {
  const { finish = "", usage = ANY_USAGE, habit = "" } = reply;
  const { text, reasoning, calls } = contentOfReply(reply);
  const tool_calls = calls.map(({ id, name, input }) => ({
    id,
    type: "function",
    function: { name, arguments: input },
  }));
  const message = {
    ...FILLERS[habit],
    role: "assistant",
    content: text || (calls.length > 0 ? null : ""),
    ...(reasoning && { reasoning_content: reasoning }),
    ...(calls.length > 0 && { tool_calls }),
  };
  return {
    ...HEAD,
    object: "chat.completion",
    choices: [{ index: 0, message, finish_reason: finish.replaceAll("-", "_") }],
    usage: habit === "no-usage" ? undefined : usageOf(usage),
  };
}

export const openaiChat: ModelWire = {
  framing: "sse",
  callIds: true,
  habits: [
    "starts-at-once",
    "finishes-with-content",
    "one-event",
    "usage-event",
    "running-usage",
    "no-usage",
    "placeholder-first",
    "null-fields",
    "empty-fields",
    "no-done",
    "index-from-one",
    "no-index",
    "names-on-every-piece",
    "repeated-finish",
  ],
  read: (body) => ({
    stream: body.stream === true,
    messages: listOf(body.messages).map(messageOf),
    settings: {
      maxOutputTokens: body.max_completion_tokens ?? body.max_tokens,
      temperature: body.temperature,
      topP: body.top_p,
      topK: body.top_k,
      presencePenalty: body.presence_penalty,
      frequencyPenalty: body.frequency_penalty,
      seed: body.seed ?? body.random_seed,
      stopSequences: body.stop,
    },
    tools: listOf(body.tools).map(({ function: tool }) => ({
      name: tool?.name,
      description: tool?.description,
      schema: tool?.parameters,
    })),
    toolChoice:
      body.tool_choice === "any" ? "required" : (body.tool_choice?.function ?? body.tool_choice),
  }),
  stream,
  whole,
  error: errorOf,
};
