// The same provider for a server that speaks Anthropic's Messages.
import { ChatModel } from "./model.js";
import { base64Of, type Json, resultText, type Warn } from "./request.js";

const UNSUPPORTED = ["presencePenalty", "frequencyPenalty", "seed", "responseFormat", "reasoning"];
const FINISH: Json = { end_turn: "stop", max_tokens: "length", tool_use: "tool_calls" };

function blockOf(part: Json): Json {
  const { type, text, mediaType, toolCallId: id, toolName: name, input, output } = part;
  if (type === "tool-call") return { type: "tool_use", id, name, input };
  if (type === "tool-result")
    return { type: "tool_result", tool_use_id: id, content: resultText(output) };
  if (type !== "file") return type === "text" ? { type, text } : [];
  const source = { type: "base64", media_type: mediaType, data: base64Of(part) };
  return { type: mediaType.startsWith("image/") ? "image" : "document", source };
}

function chunkOf(block: Json, index?: number): Json {
  const { id, name, text, thinking, partial_json, input } = block;
  // A block that only starts has an input of {}, and its real one follows in pieces.
  const piece = index === undefined ? JSON.stringify(input) : partial_json;
  const call = { index, id, function: { name, arguments: piece } };
  const tool_calls = id || partial_json ? [call] : [];
  return { choices: [{ delta: { content: text, reasoning_content: thinking, tool_calls } }] };
}

export class AnthropicModel extends ChatModel {
  override body(options: Json, stream: boolean, warn: Warn): Json {
    const { prompt, tools = [], toolChoice } = options;
    const foreign = tools
      .filter(({ type }: Json) => type !== "function")
      .map(({ name }: Json) => name);
    for (const name of [...UNSUPPORTED.filter((one) => one in options), ...foreign]) warn(name);
    const said = prompt.filter(({ role }: Json) => role !== "system");
    return {
      stream,
      system: prompt.flatMap(({ role, content }: Json) =>
        role === "system" ? { type: "text", text: content } : [],
      ),
      messages: said.map(({ role, content }: Json) => ({
        role: role === "tool" ? "user" : role,
        content: content.flatMap(blockOf),
      })),
      max_tokens: options.maxOutputTokens ?? 4096,
      temperature: options.temperature,
      top_p: options.topP,
      top_k: options.topK,
      stop_sequences: options.stopSequences,
      tools: tools.flatMap(({ name, description, inputSchema }: Json) =>
        inputSchema ? { name, description, input_schema: inputSchema } : [],
      ),
      tool_choice: toolChoice && {
        type: toolChoice.type.replace("required", "any"),
        name: toolChoice.toolName,
      },
    };
  }

  override async *parts(
    events: AsyncIterable<string> | string[],
    options: Json,
  ): AsyncGenerator<Json> {
    const counts: Json = {};
    async function* asChat(): AsyncGenerator<string> {
      for await (const data of events) {
        const event = JSON.parse(data);
        const { content = [], usage, stop_reason } = event.message ?? { ...event, ...event.delta };
        const cached = Object.assign(counts, usage).cache_read_input_tokens;
        const summary = {
          error: event.error,
          choices: [{ finish_reason: FINISH[stop_reason] ?? stop_reason }],
          usage: {
            prompt_tokens: counts.input_tokens + cached,
            completion_tokens: counts.output_tokens,
            prompt_tokens_details: { cached_tokens: cached },
          },
        };
        const streamed = chunkOf(event.content_block ?? event.delta ?? {}, event.index ?? 0);
        const chunks = [summary, streamed, ...content.map((block: Json) => chunkOf(block))];
        yield* chunks.map((chunk) => JSON.stringify(chunk));
      }
    }
    yield* super.parts(asChat(), options);
  }
}
