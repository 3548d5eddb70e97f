import { request as httpRequest } from "node:http";
import { Readable } from "node:stream";
import type { LanguageModelFixture, ModelReply, ModelWire } from "@portproof/contracts";
import type { Variant } from "@portproof/kit";
import { AnthropicModel } from "./anthropic-model.js";
import { linesOf } from "./event-stream.js";
import { ChatModel, type Connection, EVERYTHING } from "./model.js";
import { changed, type Shape } from "./mutant.js";
import type { Json } from "./request.js";

function overNodeHttp(baseURL: string, { method, headers, body, signal }: Json): Promise<Response> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const request = httpRequest(baseURL, { method, headers, signal }, (message) => {
      signal?.addEventListener("abort", () => message.destroy(signal.reason));
      const init = { status: message.statusCode, headers: message.headers as Json };
      resolve(new Response(Readable.toWeb(message) as Json, init));
    });
    request.on("error", reject).end(body);
  });
}

const SETTINGS = ["temperature", "topP", "seed", "stopSequences", "responseFormat", "toolChoice"];

/** Warns of most settings, gives calls only whole, and reports a broken stream in a part. */
function frugal(context: Connection): ChatModel {
  return changed(new ChatModel(context), (sound) => ({
    supportedUrls: Promise.resolve({}),
    body(options, stream, warn) {
      const ignored = SETTINGS.filter((name) => name in options);
      if (ignored.length > 0) warn("A part of these options");
      const kept = Object.entries(options).filter(([name]) => !ignored.includes(name));
      return sound.body(Object.fromEntries(kept), stream, warn);
    },
    async *parts(events, options) {
      try {
        for await (const part of sound.parts(events, options)) {
          if (!part.type.startsWith("tool-input")) yield part;
        }
      } catch (error) {
        if (Array.isArray(events)) throw error;
        yield { type: "error", error };
      }
    },
  }));
}

function chunksOf({ events, finish, usage }: ModelReply): Json[] {
  const chunks = events.map((event) => {
    if (event.type === "error") return { error: event };
    const delta =
      event.type === "call"
        ? { tool_calls: [{ id: event.id, function: { name: event.name, arguments: event.input } }] }
        : { [event.type === "text" ? "content" : "reasoning_content"]: event.text };
    return { choices: [{ delta }] };
  });
  const counts = {
    prompt_tokens: usage?.input,
    completion_tokens: usage?.output,
  };
  const last = { choices: [{ finish_reason: finish?.replace("-", "_") }], usage: counts };
  return finish ? [...chunks, last] : chunks;
}

/** A server that takes requests nearly in the suite's neutral form, and answers in lines of JSON. */
const linesWire: ModelWire = {
  framing: "lines",
  callIds: true,
  read: ({ stream = false, messages, tools = [], tool_choice, settings }) => ({
    stream,
    settings,
    messages: messages.map(({ role, content, tool_calls = [], tool_call_id }: Json) => ({
      role,
      text: [content]
        .flat()
        .map((part) => part.text ?? part)
        .join(""),
      callId: tool_call_id,
      calls: tool_calls.map(({ id, function: called }: Json) => ({
        id,
        name: called.name,
        input: JSON.parse(called.arguments),
      })),
    })),
    tools: tools.map(({ function: tool }: Json) => ({ ...tool, schema: tool.parameters })),
    toolChoice: tool_choice?.function ?? tool_choice,
  }),
  stream: chunksOf,
  whole: chunksOf,
  error: (message) => ({ error: { message } }),
};

function overLines(context: Connection): ChatModel {
  return changed(new ChatModel(context), (sound) => ({
    body(options, ...rest) {
      const { prompt: _, headers: __, ...settings } = options;
      return { ...sound.body(options, ...rest), settings };
    },
    events: linesOf,
    chunks: (data) => [JSON.parse(data)].flat(),
  }));
}

/** Has no server: it answers from what `play` last gave it. */
class OnDevice extends ChatModel {
  next: ModelReply = { events: [{ type: "text", text: "Hello." }], finish: "stop" };

  override async send({ signal, body }: RequestInit): Promise<Response> {
    signal?.throwIfAborted();
    const data = JSON.stringify(chunksOf(this.next));
    return new Response(JSON.parse(body as string).stream ? `data: ${data}\n\n` : data);
  }

  override chunks(data: string): Json[] {
    return JSON.parse(data);
  }
}

const onDevice: LanguageModelFixture = {
  create: (context) => new OnDevice(context),
  capabilities: { dialect: "none", reasoning: true },
};

const strict = { ...EVERYTHING, strict: true };

const fixtures: Record<string, LanguageModelFixture> = {
  ...Object.fromEntries(
    (["v2", "v3"] as const).map((specificationVersion) => [
      specificationVersion,
      {
        create: (context: Connection) =>
          Object.assign(new ChatModel(context), { specificationVersion }),
        capabilities: strict,
      },
    ]),
  ),
  "over-node-http": {
    create: (context) =>
      changed(new ChatModel(context), () => ({
        send: (request) => overNodeHttp(context.baseURL, request),
      })),
    capabilities: strict,
  },
  frugal: { create: frugal, capabilities: EVERYTHING },
  "anthropic-messages": {
    create: (context) => new AnthropicModel(context),
    capabilities: { dialect: "anthropic-messages", reasoning: true, images: true },
  },
  "custom-wire": {
    create: overLines,
    wire: linesWire,
    capabilities: { dialect: "custom", reasoning: true },
  },
  "no-wire": onDevice,
  "no-wire-with-play": {
    ...onDevice,
    play: (next, model) => Boolean(Object.assign(model, { next })),
  },
};

export const variants: Variant<Shape>[] = Object.entries(fixtures).map(([name, fixture]) => ({
  name,
  fixture,
}));
