import { inspect } from "node:util";
import { rule } from "@portproof/kit";
import { type HttpReply, jsonReply, parsedOrUndefined } from "../scripted-server/index.js";
import { connect } from "./connect.js";
import type { Exchange } from "./exchange.js";
import { bytesOf } from "./framing.js";
import { CUT_SHORT, HELLO, replyOf, text } from "./replies.js";
import { type ModelCase, replyCase } from "./reply-cases.js";
import { API_KEY, type Scenario, type ScriptedModel } from "./scripted-model.js";
import { type LanguageModelShape, WIRE } from "./shape.js";
import type { Json, ModelReply } from "./wire.js";

const API_CALL_ERROR = Symbol.for("vercel.ai.error.AI_APICallError");
const WORDS = "The harbour is closed";
const HTML = { headers: { "content-type": "text/html" }, pieces: [`<h1>${WORDS}</h1>`] };
const LONG = replyOf(text(...Array(8).fill("The tide turns at noon. ")));
const ERROR_EVENT: ModelReply = { events: [...HELLO.events, { type: "error", message: WORDS }] };

/** The runtime retries only a call that rejects, so an `error` part will not do. */
function apiCallError(exchange: Exchange, isRetryable: boolean, statusCode?: number): Json {
  const { result, errors, faults } = exchange.answer;
  const [error] = errors;
  const marked = result === undefined && error?.[API_CALL_ERROR] === true;
  exchange.ok(marked, "rejects with an APICallError", "an APICallError", faults[0] ?? "no error");
  if (statusCode) exchange.equal(error.statusCode, statusCode, "puts the status on its error");
  exchange.equal(error.isRetryable, isRetryable, "says in isRetryable whether to try again");
  return error;
}

function httpErrorCase(
  statuses: number[],
  body?: HttpReply,
  judge?: (exchange: Exchange, error: Json) => void,
): ModelCase {
  return {
    async check(t) {
      const scripted = await connect(t);
      for (const status of statuses) {
        const reply = body ?? scripted.httpError(status, WORDS);
        const headers = { ...reply.headers, "x-request-id": "req-19" };
        const deliver = (): HttpReply => ({ ...reply, status, headers });
        for (const exchange of await scripted.askBoth({ deliver })) {
          const error = apiCallError(exchange, status === 429 || status >= 500, status);
          judge?.(exchange, error);
        }
      }
    },
  };
}

function hasWords(exchange: Exchange, { message, responseBody }: Json): void {
  const found = `${message} ${responseBody}`.includes(WORDS);
  exchange.ok(found, "puts the server's words on its error", WORDS, { message, responseBody });
}

export const httpErrors = rule<LanguageModelShape>({
  id: "LLM-16",
  title: "an HTTP error is an APICallError that says whether to try again",
  mistake: "A plain Error is thrown, or the error's body is taken to be JSON.",
  needs: [WIRE],
  cases: {
    retryable: httpErrorCase([429, 500, 502, 503]),
    final: httpErrorCase([400, 401, 404]),
    words: httpErrorCase([400], undefined, hasWords),
    headers: httpErrorCase([400], undefined, (exchange, { responseHeaders }) =>
      exchange.equal(
        responseHeaders?.["x-request-id"],
        "req-19",
        "puts the response's headers on its error",
      ),
    ),
    "html-body": httpErrorCase([502, 404], HTML, hasWords),
    "empty-body": httpErrorCase([503, 401], { pieces: [] }),
    async dropped(t) {
      const exchanges = await (await connect(t)).askBoth({ deliver: () => "drop" });
      for (const exchange of exchanges) apiCallError(exchange, true);
    },
  },
});

export function isBroken(exchange: Exchange): void {
  const { faults, finish, text } = exchange.answer;
  const expected = "a rejection, an error part, or the finish reason error";
  exchange.ok(faults.length > 0, "reports a broken reply", expected, { finish, text });
}

function brokenCase(scenario: Scenario, only?: "doStream"): ModelCase {
  return {
    async check(t) {
      const scripted = await connect(t);
      const exchanges = only
        ? [await scripted.ask(only, scenario)]
        : await scripted.askBoth(scenario);
      for (const exchange of exchanges) isBroken(exchange);
    },
  };
}

function noAnswerCase(body: (scripted: ScriptedModel) => HttpReply): ModelCase {
  return {
    async check(t) {
      const scripted = await connect(t);
      const exchange = await scripted.ask("doGenerate", { deliver: () => body(scripted) });
      // For a provider that streams behind doGenerate, this is a stream that just stops.
      if (exchange.traffic.request.stream) t.unsupported("a doGenerate that asks for no stream");
      isBroken(exchange);
    },
  };
}

function resetHalfway(http: HttpReply): HttpReply {
  const bytes = bytesOf(http);
  return { ...http, pieces: [bytes.subarray(0, bytes.length / 2)], reset: true };
}

/** Cuts the JSON of the middle event short, and leaves its framing whole. */
function garbled(http: HttpReply): HttpReply {
  const middle = http.pieces.length >> 1;
  const event = String(http.pieces[middle]).replace(/.{9}(\n+)$/, "$1");
  return { ...http, pieces: http.pieces.with(middle, event) };
}

function inventsNoArguments(exchange: Exchange): void {
  const { calls } = exchange.answer;
  const mended = calls.some(({ input }) => !input || parsedOrUndefined(input) !== undefined);
  const promise = "makes no valid JSON of arguments that were cut short";
  exchange.ok(!mended, promise, "no call, or one with the input as it came", calls);
}

export const brokenReplies = rule<LanguageModelShape>({
  id: "LLM-17",
  title: "a broken reply is no success",
  mistake: "An event that cannot be read is skipped, or the finish reason starts out as stop.",
  needs: [WIRE],
  cases: {
    reset: brokenCase({ reply: LONG, deliver: resetHalfway }),
    "error-event": brokenCase({ reply: ERROR_EVENT }),
    "not-json": brokenCase({ reply: LONG, deliver: garbled }, "doStream"),
    "empty-object": noAnswerCase(() => jsonReply({})),
    "error-as-200": noAnswerCase((scripted) => scripted.httpError(200, WORDS)),
    "html-as-200": noAnswerCase(() => HTML),
    "just-stops": replyCase({ events: HELLO.events }, (exchange) => {
      const { finish } = exchange.answer;
      const complete = ["stop", "length", "tool-calls"].includes(finish as string);
      exchange.ok(
        !complete,
        "does not call a stream that just stops complete",
        "error or other",
        finish,
      );
    }),
    "stops-in-arguments": replyCase({ events: CUT_SHORT }, inventsNoArguments),
    "length-in-arguments": replyCase({ events: CUT_SHORT, finish: "length" }, inventsNoArguments),
  },
});

export function hidesKey(exchange: Exchange): void {
  const { result, parts, errors } = exchange.answer;
  const limits = { depth: null, maxArrayLength: null, maxStringLength: null, showHidden: true };
  const all = inspect([{ ...result, stream: undefined }, parts, errors], limits);
  const lines = all.split("\n").filter((line) => line.includes(API_KEY));
  const promise = "keeps the API key out of its errors and results";
  exchange.ok(lines.length === 0, promise, "no key at any depth", lines[0]?.trim());
}

function keyCase(scenario: (scripted: ScriptedModel) => Scenario): ModelCase {
  return {
    async check(t) {
      const scripted = await connect(t);
      for (const exchange of await scripted.askBoth(scenario(scripted))) hidesKey(exchange);
    },
  };
}

export const secretKey = rule<LanguageModelShape>({
  id: "LLM-20",
  title: "the API key is in no error, warning or result",
  mistake: "The request, with its headers, is attached to an error or a result.",
  needs: [WIRE],
  cases: {
    success: keyCase(() => ({ options: { topK: 3, includeRawChunks: true } })),
    "http-error": keyCase((scripted) => ({ deliver: () => scripted.httpError(401, WORDS) })),
    dropped: keyCase(() => ({ deliver: () => "drop" })),
    reset: keyCase(() => ({ reply: LONG, deliver: resetHalfway })),
    "error-event": keyCase(() => ({ reply: ERROR_EVENT })),
  },
});
