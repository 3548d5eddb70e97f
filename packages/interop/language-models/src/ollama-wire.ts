import type { ModelReply, ModelWire } from "portproof";

const HEAD = { model: "llama", created_at: "2026-01-01T00:00:00Z" };

/** Ollama sends each call whole and parsed, so one with other arguments cannot be spelled. */
function messagesOf({ events }: ModelReply): Record<string, unknown>[] | undefined {
  const calls = events.filter((event) => event.type === "call");
  const inputOf = (id: string): string =>
    calls.map((call) => (call.id === id ? call.input : "")).join("") || "{}";
  try {
    return events.flatMap((event): Record<string, unknown>[] => {
      if (event.type === "error") return [{ error: event.message }];
      if (event.type !== "call")
        return [{ [event.type === "text" ? "content" : "thinking"]: event.text }];
      if (calls.find(({ id }) => id === event.id) !== event) return [];
      const called = { name: event.name, arguments: JSON.parse(inputOf(event.id)) };
      return [{ tool_calls: [{ function: called }] }];
    });
  } catch {
    return undefined;
  }
}

function line(message: object): object {
  return { ...HEAD, message: { role: "assistant", content: "", ...message }, done: false };
}

function last(message: object, { finish, usage }: ModelReply): object | undefined {
  if (usage?.cached || usage?.reasoning) return undefined;
  const counts = { prompt_eval_count: usage?.input ?? 1, eval_count: usage?.output ?? 1 };
  const done_reason = finish === "tool-calls" ? "stop" : finish;
  return { ...line(message), done: true, done_reason, ...counts };
}

export const ollamaWire: ModelWire = {
  framing: "lines",
  callIds: false,
  habits: ["finishes-with-content"],
  read: ({ stream = true, messages = [], tools = [], options = {} }) => ({
    stream,
    messages: messages.map(({ role, content, images, tool_calls }: Record<string, never[]>) => ({
      role,
      text: typeof content === "string" ? content : "",
      images: images?.map((base64) => ({ base64 })),
      calls: tool_calls?.map(({ function: { name, arguments: input } }) => ({ name, input })),
    })),
    settings: {
      maxOutputTokens: options.num_predict,
      temperature: options.temperature,
      topP: options.top_p,
      topK: options.top_k,
      presencePenalty: options.presence_penalty,
      frequencyPenalty: options.frequency_penalty,
      seed: options.seed,
      stopSequences: options.stop,
    },
    tools: tools.map(({ function: { name, description, parameters } }: never) => ({
      name,
      description,
      schema: parameters,
    })),
  }),
  stream(reply) {
    const messages = messagesOf(reply);
    const end = last((reply.habit === "finishes-with-content" && messages?.pop()) || {}, reply);
    const lines = messages?.map((message) => (message.error ? message : line(message)));
    return lines && end && (reply.finish ? [...lines, end] : lines);
  },
  whole(reply) {
    const messages = messagesOf(reply);
    if (!messages) return undefined;
    const all = (field: string): unknown[] => messages.flatMap((message) => message[field] ?? []);
    const [content, thinking] = [all("content").join(""), all("thinking").join("")];
    const calls = all("tool_calls");
    return last(
      { content, ...(thinking && { thinking }), ...(calls.length > 0 && { tool_calls: calls }) },
      reply,
    );
  },
  error: (message) => ({ error: message }),
};
