// From the AI SDK's call options to the body of a chat-completions request.

// biome-ignore lint/suspicious/noExplicitAny: the AI SDK's types and a server's JSON are not imported
export type Json = any;

/** Reports an option that cannot be sent. */
export type Warn = (feature: string) => void;

export const partsOf = ({ content }: Json, type: string): Json[] =>
  content.filter((part: Json) => part.type === type);

export const textOf = (parts: Json[]): string => parts.map(({ text = "" }) => text).join("");

export function resultText({ type, value, reason }: Json): string {
  if (type === "execution-denied") return reason ?? "The call was denied.";
  if (type === "content") return textOf(value);
  return type.endsWith("json") ? JSON.stringify(value) : value;
}

/** From v4 the data of a file is tagged. */
export function base64Of({ data }: Json): string {
  const content = data.type === "data" ? data.data : data;
  return typeof content === "string" ? content : Buffer.from(content).toString("base64");
}

function userPart(part: Json): Json {
  if (part.type === "text") return { type: "text", text: part.text };
  if (!part.mediaType.startsWith("image/")) throw new Error(`Cannot send ${part.mediaType}`);
  const url = `data:${part.mediaType};base64,${base64Of(part)}`;
  return { type: "image_url", image_url: { url } };
}

function messagesOf(message: Json): Json[] {
  const { role, content } = message;
  if (role === "system") return [{ role, content }];
  if (role === "user") return [{ role, content: content.map(userPart) }];
  if (role === "tool") {
    return partsOf(message, "tool-result").map(({ toolCallId, output }) => ({
      role,
      tool_call_id: toolCallId,
      content: resultText(output),
    }));
  }
  const calls = partsOf(message, "tool-call").map(({ toolCallId, toolName, input }) => ({
    id: toolCallId,
    type: "function",
    function: { name: toolName, arguments: JSON.stringify(input) },
  }));
  const text = textOf(partsOf(message, "text"));
  return [{ role, content: text, tool_calls: calls.length > 0 ? calls : undefined }];
}

function toolsOf({ tools = [], toolChoice }: Json, warn: Warn): Json {
  const functions = tools.flatMap(({ type, name, description, inputSchema }: Json) => {
    if (type !== "function") warn(`the tool ${name}`);
    return type === "function"
      ? { type, function: { name, description, parameters: inputSchema } }
      : [];
  });
  if (functions.length === 0) return {};
  const named = { type: "function", function: { name: toolChoice?.toolName } };
  return { tools: functions, tool_choice: toolChoice?.type === "tool" ? named : toolChoice?.type };
}

function formatOf({ type, schema, name = "response" }: Json = {}): Json {
  if (type !== "json") return undefined;
  return schema ? { type: "json_schema", json_schema: { name, schema } } : { type: "json_object" };
}

export function chatRequest(options: Json, stream: boolean, warn: Warn): Json {
  if (options.topK !== undefined) warn("topK");
  return {
    model: "example",
    messages: options.prompt.flatMap(messagesOf),
    max_tokens: options.maxOutputTokens,
    temperature: options.temperature,
    top_p: options.topP,
    presence_penalty: options.presencePenalty,
    frequency_penalty: options.frequencyPenalty,
    seed: options.seed,
    stop: options.stopSequences,
    reasoning_effort: options.reasoning === "provider-default" ? undefined : options.reasoning,
    response_format: formatOf(options.responseFormat),
    ...toolsOf(options, warn),
    ...(stream && { stream, stream_options: { include_usage: true } }),
  };
}
