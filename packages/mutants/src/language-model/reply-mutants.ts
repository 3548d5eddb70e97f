import type { Mutant } from "@portproof/kit";
import { AnthropicModel } from "./anthropic-model.js";
import { eventsOf, linesOf } from "./event-stream.js";
import { apiCallError } from "./model.js";
import { changed, mutant, reading, type Shape } from "./mutant.js";
import type { Call } from "./reply.js";

function parses(text: string): boolean {
  try {
    return JSON.parse(text) !== undefined;
  } catch {
    return false;
  }
}

const emptyIfBad = reading((sound) => ({
  giveCall: (call) => sound.giveCall(parses(call.input) ? call : { ...call, input: "{}" }),
}));

const givenWhenItParses = reading((sound, reply) => ({
  *callPiece(piece) {
    yield* sound.callPiece(piece);
    const call = reply.calls.get(piece.index ?? piece.id) as Call;
    if (parses(call.input)) yield* sound.giveCall(call);
  },
  *giveCall(call) {
    if (!parses(call.input)) yield* sound.giveCall(call);
  },
}));

function readingLines(edit: (line: string) => string): ReturnType<typeof reading> {
  async function* edited(lines: AsyncIterable<string>): AsyncGenerator<string> {
    for await (const line of lines) yield edit(line);
  }
  return () => ({ events: (body) => eventsOf(edited(linesOf(body))) });
}

export const replyMutants: Mutant<Shape>[] = [
  mutant(
    "LLM-03",
    "suffix-stays",
    "adds a suffix to a call's id, and sends it back so",
    reading((sound) => ({
      giveCall: (call) => sound.giveCall({ ...call, id: `${call.id}-1` }),
    })),
  ),
  mutant(
    "LLM-01",
    "old-finish-reason",
    "gives the finish reason of v2 from a v4 model",
    reading((sound) => ({
      *end() {
        for (const part of sound.end()) yield { ...part, finishReason: part.finishReason?.unified };
      },
    })),
  ),
  mutant(
    "LLM-01",
    "parsed-input",
    "gives a call's input as an object",
    reading((sound) => ({
      giveCall: (call) =>
        sound.giveCall(parses(call.input) ? { ...call, input: JSON.parse(call.input) } : call),
    })),
  ),
  mutant(
    "LLM-08",
    "never-ends-text",
    "never ends a block of text",
    reading(() => ({ *closeBlock() {} })),
  ),
  mutant("LLM-08", "gathers-first", "reads the whole reply before it gives a part", (sound) => ({
    async *events(body) {
      const all: string[] = [];
      for await (const data of sound.events(body)) all.push(data);
      yield* all;
    },
  })),
  mutant(
    "LLM-08",
    "deltas-accumulate",
    "gives all arguments so far as each delta",
    reading((sound, reply) => ({
      *callPiece(piece) {
        for (const part of sound.callPiece(piece)) {
          yield part.delta
            ? { ...part, delta: reply.calls.get(piece.index ?? piece.id)?.input }
            : part;
        }
      },
    })),
  ),
  mutant(
    "LLM-09",
    "skips-repeats",
    "takes a repeated delta for a duplicate",
    reading((sound) => {
      let last = "";
      return {
        *delta(kind, delta) {
          if (delta !== last) yield* sound.delta(kind, delta);
          last = delta;
        },
      };
    }),
  ),
  mutant("LLM-09", "done-anywhere", "takes any event with [DONE] in it for the last", (sound) => ({
    chunks: (data) => (data.includes("[DONE]") ? [] : sound.chunks(data)),
  })),
  mutant(
    "LLM-09",
    "skips-blank-deltas",
    "skips a delta of white space",
    reading((sound) => ({
      *delta(kind, delta) {
        if (delta.trim()) yield* sound.delta(kind, delta);
      },
    })),
  ),
  mutant("LLM-10", "forgets-half-a-line", "keeps nothing from one read to the next", () => ({
    async *events(body) {
      for await (const bytes of body) yield* eventsOf(linesOf(new Blob([bytes]).stream()));
    },
  })),
  mutant("LLM-10", "decodes-each-read", "decodes each read by itself", (sound) => ({
    async *events(body) {
      async function* decoded(): AsyncGenerator<Uint8Array> {
        for await (const bytes of body) yield Buffer.from(Buffer.from(bytes).toString());
      }
      yield* sound.events(decoded());
    },
  })),
  mutant(
    "LLM-10",
    "parses-comments",
    "takes a comment for data",
    readingLines((line) => line.replace(/^:/, "data:")),
  ),
  mutant("LLM-11", "given-twice", "gives a call each time its arguments parse", givenWhenItParses),
  mutant(
    "LLM-11",
    "only-if-it-parses",
    "gives a call only if its arguments parse",
    reading((sound) => ({
      *giveCall(call) {
        if (parses(call.input)) yield* sound.giveCall(call);
      },
    })),
  ),
  mutant("LLM-11", "empty-for-bad", "gives {} for arguments that are not JSON", emptyIfBad),
  mutant("LLM-12", "generate-says-stop", "always says stop from doGenerate", (sound) => ({
    doGenerate: async (options) => ({
      ...(await sound.doGenerate(options)),
      finishReason: { unified: "stop" },
    }),
  })),
  mutant(
    "LLM-12",
    "adds-to-the-last-call",
    "adds each piece to the call that was opened last",
    reading((sound, reply) => ({
      callPiece: (piece) =>
        sound.callPiece(piece.id ? piece : { ...piece, index: [...reply.calls.keys()].at(-1) }),
    })),
  ),
  mutant(
    "LLM-13",
    "reasoning-as-text",
    "joins reasoning to the text",
    reading((sound) => ({
      delta: (_, delta) => sound.delta("text", delta),
    })),
  ),
  mutant(
    "LLM-14",
    "unknown-is-stop",
    "takes an unknown finish reason for stop",
    reading((sound) => ({
      finish: () => sound.finish().replace("other", "stop"),
    })),
  ),
  mutant(
    "LLM-15",
    "sum-as-output",
    "gives the total as the output count",
    reading((sound, reply) => ({
      counts: () => ({ ...sound.counts(), outputTokens: { total: reply.usage?.total_tokens } }),
    })),
  ),
  mutant("LLM-15", "needs-a-choice", "skips an event with no choices", (sound) => ({
    chunks: (data) => sound.chunks(data).filter(({ choices }) => choices?.length !== 0),
  })),
  mutant(
    "LLM-15",
    "subtracts-reasoning",
    "takes reasoning tokens from a count that never held them",
    reading((sound) => ({
      counts() {
        const { inputTokens, outputTokens: output } = sound.counts();
        const text = output.reasoning && output.total - output.reasoning;
        return { inputTokens, outputTokens: { ...output, text } };
      },
    })),
  ),
  {
    breaks: "LLM-15",
    name: "first-input-count",
    mistake: "keeps the input count of the first event",
    fixture: {
      capabilities: { dialect: "anthropic-messages" },
      create: (context) =>
        changed(new AnthropicModel(context), (sound) => ({
          async *events(body) {
            for await (const data of sound.events(body)) {
              const event = JSON.parse(data);
              delete event.usage?.input_tokens;
              yield JSON.stringify(event);
            }
          },
        })),
    },
  },
  mutant(
    "LLM-22",
    "first-events-id",
    "names the response after its first event",
    reading((sound) => ({
      *read(chunk) {
        yield* sound.read({ ...chunk, id: chunk.id || undefined });
        if (chunk.id === "") yield { type: "response-metadata", id: chunk.id };
      },
    })),
  ),
  mutant("LLM-16", "plain-error", "throws a plain Error", () => ({
    refusal: async (response) => new Error(`HTTP ${response.status}`),
  })),
  mutant("LLM-16", "retries-everything", "lets a 401 be retried", (sound) => ({
    refusal: async (response) =>
      Object.assign(await sound.refusal(response), { isRetryable: true }),
  })),
  mutant("LLM-16", "expects-json", "parses the body of every error", (sound) => ({
    refusal: (response) =>
      response
        .clone()
        .json()
        .then(() => sound.refusal(response)),
  })),
  mutant(
    "LLM-17",
    "stop-at-any-end",
    "says stop however a stream ends",
    reading((sound, reply) => ({
      finish: () => (reply.rawFinish ? sound.finish() : "stop"),
    })),
  ),
  mutant(
    "LLM-17",
    "skips-error-events",
    "skips an error event",
    reading((sound, reply) => ({
      *read(chunk) {
        if (!chunk.error) yield* sound.read(chunk);
      },
      finish: () => (reply.rawFinish ? sound.finish() : "other"),
    })),
  ),
  mutant("LLM-17", "skips-bad-events", "skips an event that is not JSON", (sound) => ({
    chunks: (data) => (parses(data) ? sound.chunks(data) : []),
  })),
  mutant("LLM-17", "empty-for-cut", "gives {} for arguments that were cut short", emptyIfBad),
  mutant("LLM-18", "no-signal", "does not pass the signal to fetch", (sound) => ({
    send: (request) => sound.send({ ...request, signal: null }),
  })),
  mutant("LLM-18", "abort-is-retryable", "wraps an abort in a retryable error", () => ({
    unreachable: (cause) => apiCallError("Cannot reach the server", { cause, isRetryable: true }),
  })),
  mutant(
    "LLM-18",
    "no-cancel",
    "leaves the request open when its stream is cancelled",
    (sound) => ({
      post: (options, stream) => sound.post(options, stream, options.abortSignal),
    }),
  ),
  {
    ...mutant(
      "LLM-18",
      "cancel-not-awaited",
      "leaves the cancel of an inner stream unhandled",
      (sound) => ({
        async doStream(options) {
          const result = await sound.doStream(options);
          const reader = result.stream.getReader();
          const stream = new ReadableStream({
            async pull(controller) {
              const { done, value } = await reader.read();
              if (done) controller.close();
              else controller.enqueue(value);
            },
            cancel(reason) {
              reader.cancel(reason);
            },
          });
          return { ...result, stream };
        },
      }),
    ),
    by: "unhandled",
  },
  mutant("LLM-19", "calls-on-the-model", "keeps unfinished calls on the model", (sound) => {
    const calls = new Map();
    return {
      newReply: () => Object.assign(sound.newReply(), { calls }),
      async *parts(events, options) {
        yield* sound.parts(events, options);
        calls.clear();
      },
    };
  }),
  mutant("LLM-20", "headers-on-the-error", "puts the request's headers on an error", (sound) => ({
    refusal: async (response) =>
      Object.assign(await sound.refusal(response), {
        cause: { request: new Headers(sound.headers({})) },
      }),
  })),
  mutant(
    "LLM-21",
    "zero-for-unknown",
    "reports 0 for usage that it was not told",
    reading((sound, reply) => ({
      counts() {
        reply.usage ??= { prompt_tokens: 0, completion_tokens: 0 };
        return sound.counts();
      },
    })),
  ),
];
