import { parsedOrUndefined } from "../../scripted-server/index.js";
import {
  ANY_USAGE,
  contentOfReply,
  type Json,
  type ModelReply,
  type ModelWire,
  RESPONSE,
  type WireMessage,
} from "../wire.js";
import { listOf, textOf } from "./content.js";

const STOP_REASONS = {
  stop: "end_turn",
  length: "max_tokens",
  "tool-calls": "tool_use",
  "content-filter": "refusal",
  "unheard-of": "unheard_of",
};

function messagesOf({ role, content }: Json): WireMessage[] {
  const blocks = (wanted: string): Json[] => listOf(content).filter(({ type }) => type === wanted);
  return [
    ...blocks("tool_result").map(
      (block): WireMessage => ({
        role: "tool",
        callId: block.tool_use_id,
        text: textOf(block.content),
      }),
    ),
    {
      role,
      text: textOf(content),
      calls: blocks("tool_use").map(({ id, name, input }) => ({ id, name, input })),
      images: blocks("image").map(({ source }) => ({
        base64: source?.data,
        mediaType: source?.media_type ?? "",
      })),
    },
  ];
}

function errorOf(message: string): object {
  return { type: "error", error: { type: "api_error", message } };
}

/** Its input count leaves the cached tokens out. */
function messageOf({ usage = ANY_USAGE }: ModelReply, output: number): object {
  const { input, cached = 0 } = usage;
  return {
    id: RESPONSE.id,
    type: "message",
    role: "assistant",
    model: RESPONSE.modelId,
    content: [],
    stop_reason: null,
    stop_sequence: null,
    usage: {
      input_tokens: input - cached,
      cache_creation_input_tokens: 0,
      cache_read_input_tokens: cached,
      output_tokens: output,
    },
  };
}

function stream(reply: ModelReply): unknown[] | undefined {
  const { finish, usage = ANY_USAGE } = reply;
  if (usage.reasoning) return undefined;
  // The counts of `message_delta` are totals, and replace those of `message_start`.
  const corrected = reply.habit === "corrected-usage";
  const early = corrected ? { ...reply, usage: { ...usage, input: 1 } } : reply;
  const events: unknown[] = [{ type: "message_start", message: messageOf(early, 1) }];
  let index = -1;
  let open: string | undefined;
  const add = (delta: object): unknown =>
    events.push({ type: "content_block_delta", index, delta });
  const close = (): void => {
    if (open === "reasoning") add({ type: "signature_delta", signature: "c2lnbmVk" });
    if (open) events.push({ type: "content_block_stop", index });
  };
  const enter = (key: string, content_block: object): void => {
    if (open === key) return;
    close();
    open = key;
    events.push({ type: "content_block_start", index: ++index, content_block }, { type: "ping" });
  };
  for (const event of reply.events) {
    if (event.type === "error") events.push(errorOf(event.message));
    else if (event.type === "call") {
      enter(event.id, { type: "tool_use", id: event.id, name: event.name, input: {} });
      add({ type: "input_json_delta", partial_json: event.input });
    } else {
      const type = event.type === "text" ? "text" : "thinking";
      enter(event.type, { type, [type]: "" });
      add({ type: `${type}_delta`, [type]: event.text });
    }
  }
  if (!finish) return events;
  close();
  const delta = { stop_reason: STOP_REASONS[finish], stop_sequence: null };
  const counts = { output_tokens: usage.output, ...(corrected && { input_tokens: usage.input }) };
  return [...events, { type: "message_delta", delta, usage: counts }, { type: "message_stop" }];
}

function whole(reply: ModelReply): unknown {
  const { finish = "stop", usage = ANY_USAGE } = reply;
  const { text, reasoning, calls } = contentOfReply(reply);
  const uses = calls.map((call) => ({
    ...call,
    type: "tool_use",
    input: parsedOrUndefined(call.input || "{}"),
  }));
  if (usage.reasoning || uses.some(({ input }) => !input)) return undefined;
  return {
    ...messageOf(reply, usage.output),
    content: [
      ...(reasoning ? [{ type: "thinking", thinking: reasoning, signature: "c2lnbmVk" }] : []),
      ...(text ? [{ type: "text", text }] : []),
      ...uses,
    ],
    stop_reason: STOP_REASONS[finish],
  };
}

export const anthropicMessages: ModelWire = {
  framing: "sse",
  callIds: true,
  habits: ["corrected-usage"],
  read(body) {
    const { type, name } = body.tool_choice ?? {};
    return {
      stream: body.stream === true,
      messages: [
        { role: "system", text: textOf(body.system) },
        ...listOf(body.messages).flatMap(messagesOf),
      ],
      settings: {
        maxOutputTokens: body.max_tokens,
        temperature: body.temperature,
        topP: body.top_p,
        topK: body.top_k,
        stopSequences: body.stop_sequences,
      },
      tools: listOf(body.tools).map((tool) => ({ ...tool, schema: tool.input_schema })),
      toolChoice: type === "tool" ? { name } : type === "any" ? "required" : type,
    };
  },
  stream,
  whole,
  error: errorOf,
};
