import type { LanguageModel } from "@portproof/contracts";
import { type Bytes, eventsOf, linesOf } from "./event-stream.js";
import { Reply } from "./reply.js";
import { chatRequest, type Json, type Warn } from "./request.js";

export interface Connection {
  baseURL: string;
  apiKey: string;
  fetch: typeof fetch;
}

/** The runtime knows an APICallError by this mark, and not by its class. */
export function apiCallError(message: string, fields: object): Error {
  return Object.assign(new Error(message), fields, {
    name: "AI_APICallError",
    [Symbol.for("vercel.ai.error")]: true,
    [Symbol.for("vercel.ai.error.AI_APICallError")]: true,
  });
}

/** A provider for chat completions. Each step is a method, so that a subclass can change one. */
export class ChatModel implements LanguageModel {
  specificationVersion: LanguageModel["specificationVersion"] = "v4";
  readonly provider = "example.chat";
  readonly modelId = "example";
  readonly supportedUrls: object = {};
  readonly connection: Connection;

  constructor({ baseURL, apiKey, fetch }: Connection) {
    this.connection = { baseURL, apiKey, fetch };
  }

  async doGenerate(options: Json): Promise<Json> {
    const { response, warnings } = await this.post(options, false, options.abortSignal);
    const parts: Json[] = [];
    for await (const part of this.parts([await response.text()], {})) parts.push(part);
    const content = parts.flatMap((part) => {
      const kind = /^(text|reasoning)-delta$/.exec(part.type)?.[1];
      return kind ? { type: kind, text: part.delta } : part.type === "tool-call" ? part : [];
    });
    const [{ id, modelId }, { finishReason, usage }] = [parts[0], parts.at(-1)];
    const headers = Object.fromEntries(response.headers);
    return { content, finishReason, usage, warnings, response: { id, modelId, headers } };
  }

  async doStream(options: Json): Promise<Json> {
    const cancelled = new AbortController();
    const signal = AbortSignal.any([cancelled.signal, options.abortSignal ?? []].flat());
    const { response, warnings } = await this.post(options, true, signal);
    const parts = this.parts(this.events(response.body as Bytes), options);
    const stream = new ReadableStream({
      start: (controller) => controller.enqueue({ type: "stream-start", warnings }),
      async pull(controller) {
        const { done, value } = await parts.next();
        if (done) controller.close();
        else controller.enqueue(value);
      },
      cancel: () => cancelled.abort(),
    });
    return { stream, response: { headers: Object.fromEntries(response.headers) } };
  }

  async post(
    options: Json,
    stream: boolean,
    signal?: AbortSignal,
  ): Promise<{ response: Response; warnings: Json[] }> {
    const warnings: Json[] = [];
    const warn: Warn = (feature) =>
      warnings.push({ type: "other", message: `${feature} is not supported` });
    const body = JSON.stringify(this.body(options, stream, warn));
    const request = { method: "POST", headers: this.headers(options), body, signal };
    const response = await this.send(request).catch((error: unknown) => {
      throw this.unreachable(error);
    });
    if (!response.ok) throw await this.refusal(response);
    return { response, warnings };
  }

  body(options: Json, stream: boolean, warn: Warn): Json {
    return chatRequest(options, stream, warn);
  }

  headers({ headers = {} }: Json): Record<string, string> {
    return {
      "content-type": "application/json",
      authorization: `Bearer ${this.connection.apiKey}`,
      ...Object.fromEntries(Object.entries(headers).filter(([, value]) => value !== undefined)),
    };
  }

  send(request: RequestInit): Promise<Response> {
    return this.connection.fetch(`${this.connection.baseURL}/chat/completions`, request);
  }

  unreachable(cause: Json): Error {
    if (cause.name === "AbortError") return cause;
    return apiCallError("Cannot reach the server", { cause, isRetryable: true });
  }

  async refusal(response: Response): Promise<Error> {
    const { status, headers } = response;
    return apiCallError(`The server answered ${status}`, {
      statusCode: status,
      responseHeaders: Object.fromEntries(headers),
      responseBody: (await response.text()).replaceAll(this.connection.apiKey, "***"),
      isRetryable: status === 408 || status === 429 || status >= 500,
    });
  }

  events(body: Bytes): AsyncIterable<string> {
    return eventsOf(linesOf(body));
  }

  /** An event or a whole reply, as chunks of chat completions. */
  chunks(data: string): Json[] {
    return data === "[DONE]" ? [] : [JSON.parse(data)];
  }

  newReply(): Reply {
    return new Reply();
  }

  async *parts(events: AsyncIterable<string> | string[], options: Json): AsyncGenerator<Json> {
    const reply = this.newReply();
    reply.version = this.specificationVersion;
    for await (const data of events) {
      for (const chunk of this.chunks(data)) {
        if (options.includeRawChunks) yield { type: "raw", rawValue: chunk };
        yield* reply.read(chunk);
      }
    }
    yield* reply.end();
  }
}

export const EVERYTHING = { gateway: true, usageOnRequest: true, reasoning: true, images: true };
