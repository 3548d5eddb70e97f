// An application: the real generateText and streamText, of the major that goes with the model.
import { setTimeout as sleep } from "node:timers/promises";
import { type Json, type Received, type Reply, serve, type Vendor } from "./server.js";

const RUNTIMES: Record<string, string> = { v2: "ai-5", v3: "ai-6", v4: "ai" };
/** Far longer than anything takes on loopback, unless it never ends. */
const PATIENCE_MS = 1500;

export interface Outcome {
  /** Of `fullStream`, or the content of the result. */
  parts: Json[];
  text: string;
  reasoning: string;
  /** The inputs with which the tool ran, as JSON. */
  ran: string[];
  errors: Json[];
  warnings: Json[];
  /** Rejections that nothing handled. Each would have ended the process. */
  unhandled: unknown[];
  finish?: string;
  usage?: Json;
  /** Taken before the server stops. */
  requests: Received[];
  /** Of the first request. */
  body?: Json;
}

export interface App extends Vendor {
  /** The `ai` package. */
  ai: Json;
  version: string;
  generate(reply: Reply, options?: Json): Promise<Outcome>;
  stream(reply: Reply, options?: Json): Promise<Outcome>;
}

export async function appFor(vendor: Vendor, modelAt: (connection: Json) => Json): Promise<App> {
  const connectedTo = (url: string): Json =>
    modelAt({
      baseURL: url,
      apiKey: "dummy",
      fetch: (_: unknown, init: RequestInit) => fetch(url, init),
    });
  // This model is asked only for its version.
  const version = connectedTo("http://127.0.0.1").specificationVersion;
  const ai = await import(RUNTIMES[version] as string);

  async function run(
    streaming: boolean,
    reply: Reply,
    { middleware, ...options }: Json = {},
  ): Promise<Outcome> {
    const server = await serve(vendor, reply);
    const outcome: Outcome = {
      parts: [],
      text: "",
      reasoning: "",
      ran: [],
      errors: [],
      warnings: [],
      unhandled: [],
      requests: [],
    };
    const onUnhandled = (error: unknown): unknown => outcome.unhandled.push(error);
    process.on("unhandledRejection", onUnhandled);
    const model = connectedTo(server.url);
    const weather = ai.tool({
      inputSchema: ai.jsonSchema({ type: "object", properties: { city: { type: "string" } } }),
      execute: (input: unknown) => outcome.ran.push(JSON.stringify(input)),
    });
    const call = {
      model: middleware ? ai.wrapLanguageModel({ model, middleware }) : model,
      ...(!options.messages && { prompt: "Hello" }),
      maxRetries: 0,
      onError() {},
      ...options,
      tools: options.tools ?? { weather },
    };
    const ended = (async (): Promise<void> => {
      if (streaming) {
        for await (const part of ai.streamText(call).fullStream) outcome.parts.push(part);
      } else {
        const { content, finishReason, usage, warnings } = await ai.generateText(call);
        outcome.parts.push(...content, { type: "finish-step", finishReason, usage, warnings });
      }
    })().catch((error: unknown) => outcome.errors.push(error));
    await Promise.race([ended, sleep(PATIENCE_MS, undefined, { ref: false })]);
    // A request that was left open gets its time to close.
    for (
      let left = PATIENCE_MS;
      left > 0 && server.requests.some(({ closed }) => !closed);
      left -= 10
    )
      await sleep(10);
    outcome.requests = structuredClone(server.requests);
    outcome.body = outcome.requests[0]?.body;
    for (const part of outcome.parts) {
      const kind = /^(text|reasoning)(-delta)?$/.exec(part.type)?.[1] as "text" | undefined;
      if (kind) outcome[kind] += part.text;
      if (part.type === "error") outcome.errors.push(part.error);
      if (part.type === "finish-step")
        Object.assign(outcome, { finish: part.finishReason, usage: part.usage });
      outcome.warnings.push(...(part.warnings ?? []));
    }
    const seen = { ...outcome, errors: [...outcome.errors], parts: [...outcome.parts] };
    server.close();
    await sleep(10);
    process.off("unhandledRejection", onUnhandled);
    return seen;
  }

  return {
    ...vendor,
    ai,
    version,
    generate: (reply, options) => run(false, reply, options),
    stream: (reply, options) => run(true, reply, options),
  };
}
