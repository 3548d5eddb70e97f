import type { App, Outcome } from "./app.js";
import { type Fault, fault, faultOnOddReply, HELLO } from "./fault.js";
import type { Json, Reply } from "./server.js";

const BUSY: Reply = {
  instead: (response) =>
    response
      .writeHead(429, { "content-type": "application/json", "retry-after-ms": "1" })
      .end('{"error":{"message":"Busy"}}'),
};

/** The error's kind, if a 429 was sent only once although a retry was allowed. */
async function notRetried(app: App): Promise<string | undefined> {
  const { requests, errors } = await app.generate(BUSY, { maxRetries: 1 });
  if (requests.length !== 1) return undefined;
  return app.ai.APICallError.isInstance(errors[0]) ? "APICallError" : "another";
}

const seemsWell = ({ errors, finish }: Outcome): boolean =>
  errors.length === 0 && !!finish && finish !== "error";
const leftOpen = ({ requests }: Outcome): boolean => requests[0]?.closed === false;

/** The call is aborted once the server has sent what it has, and the server then stays silent. */
function aborting(reply: Reply): [Reply, Json] {
  const controller = new AbortController();
  const instead = (): unknown => setTimeout(() => controller.abort(), 50);
  return [{ ...reply, finish: null, instead }, { abortSignal: controller.signal }];
}

/** Middleware that has seen enough at the first text, as a filter might. */
const stopsReading = {
  specificationVersion: "v3",
  async wrapStream({ doStream }: Json): Promise<Json> {
    const { stream, ...rest } = await doStream();
    const untilText = new TransformStream({
      transform: (part, out) => (part.type === "text-delta" ? out.terminate() : out.enqueue(part)),
    });
    return { ...rest, stream: stream.pipeThrough(untilText) };
  },
};

/** Middleware that does what `ai` 7 does by itself: it answers an abort with a cancel. */
function cancelsOnAbort(steps: number): Json {
  return {
    specificationVersion: "v3",
    async wrapStream({ doStream, params }: Json): Promise<Json> {
      const { stream, ...rest } = await doStream();
      const reader = stream.getReader();
      params.abortSignal.addEventListener("abort", async () => {
        for (let step = 0; step < steps; step++) await undefined;
        reader.cancel().catch(() => {});
      });
      async function pull(out: ReadableStreamDefaultController): Promise<void> {
        const { done, value } = await reader.read();
        if (done) out.close();
        else out.enqueue(value);
      }
      return { ...rest, stream: new ReadableStream({ pull }) };
    },
  };
}

async function abortIsUnhandled(app: App, middleware?: Json): Promise<boolean> {
  const [reply, options] = aborting(HELLO);
  return (await app.stream(reply, { ...options, middleware })).unhandled.length > 0;
}

export const failureFaults: Fault[] = [
  fault(
    "16/retryable 16/final 16/words 16/headers 16/html-body 16/empty-body 16/dropped",
    "Its errors are no `APICallError`, so the SDK does not retry a 429.",
    async (app) => (await notRetried(app)) === "another",
  ),
  fault(
    "16/retryable 16/html-body 16/empty-body",
    "No HTTP error is retryable, not even a 429.",
    async (app) => (await notRetried(app)) === "APICallError",
  ),
  fault("16/dropped", "A connection that drops before the reply is not retryable.", async (app) => {
    const { errors } = await app.generate({ instead: (response) => response.destroy() });
    return errors[0]?.isRetryable === false;
  }),
  faultOnOddReply(
    "17/error-event",
    "An error that the server sends within a stream is swallowed.",
    async (app) =>
      seemsWell(
        await app.stream({ deltas: [{ content: "Good" }, { error: "Overloaded" }], finish: null }),
      ),
  ),
  faultOnOddReply(
    "17/not-json",
    "An event that is not JSON is skipped, and the stream ends well without its text.",
    async (app) =>
      seemsWell(
        await app.stream({
          ...HELLO,
          rewrite: (event, at) => [at === 1 ? event.replace(/.{9}\n/, "\n") : event],
        }),
      ),
  ),
  fault(
    "17/just-stops",
    "A stream that breaks off finishes as `stop`.",
    async (app) => (await app.stream({ ...HELLO, finish: null })).finish === "stop",
  ),
  fault(
    "18/beforehand 18/while-waiting",
    "`generateText` cannot be aborted: its request stays open.",
    async (app) => leftOpen(await app.generate(...aborting({}))),
  ),
  fault("18/mid-stream", "An abort of `streamText` leaves its request open.", async (app) =>
    leftOpen(await app.stream(...aborting(HELLO))),
  ),
  fault("18/cancel", "Middleware that cancels the stream leaves its request open.", async (app) =>
    leftOpen(
      await app.stream({ ...HELLO, finish: null, instead() {} }, { middleware: stopsReading }),
    ),
  ),
  fault(
    "18/abort-and-cancel",
    "An abort of `streamText` leaves a rejection unhandled, which ends a Node process.",
    (app) => abortIsUnhandled(app),
  ),
  fault(
    "18/abort-and-cancel",
    "Under middleware that cancels the stream on an abort, a rejection is left unhandled.",
    async (app) => {
      if (await abortIsUnhandled(app)) return false;
      for (let steps = 0; steps < 24; steps++) {
        if (await abortIsUnhandled(app, cancelsOnAbort(steps))) return true;
      }
      return false;
    },
  ),
];
