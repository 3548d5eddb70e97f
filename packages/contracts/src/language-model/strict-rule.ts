import { rule } from "@portproof/kit";
import { connect } from "./connect.js";
import { hidesKey, isBroken } from "./error-rules.js";
import { bytesOf } from "./framing.js";
import { framingCase } from "./framing-rule.js";
import { HELLO, OSLO_IN_PIECES, replyOf } from "./replies.js";
import { replyCase } from "./reply-cases.js";
import { requestCase } from "./request-cases.js";
import { BUILT_IN, responseField } from "./response-rule.js";
import { API_KEY } from "./scripted-model.js";
import { type LanguageModelShape, type ModelCheck, WIRE } from "./shape.js";
import { countsOf } from "./usage-rule.js";
import { RESPONSE } from "./wire.js";

async function streams(t: ModelCheck, type: string, scenario: object = {}): Promise<void> {
  const exchange = await (await connect(t)).ask("doStream", scenario);
  const types = exchange.answer.parts.map((part) => part.type);
  exchange.ok(types.includes(type), `gives a ${type} part`, type, [...new Set(types)]);
}

export const strict = rule<LanguageModelShape>({
  id: "LLM-21",
  title: "what the specification leaves open is done as the most careful providers do it",
  mistake: "The runtime does without this, so nothing showed that it is missing.",
  needs: ["strict", WIRE],
  cases: {
    "stream-start": (t) => streams(t, "stream-start"),
    "tool-input-end": (t) => streams(t, "tool-input-end", { reply: replyOf(OSLO_IN_PIECES) }),
    "raw-chunks": (t) => streams(t, "raw", { options: { includeRawChunks: true } }),
    "response-metadata": replyCase(
      HELLO,
      (exchange) => {
        const actual = {
          id: responseField(exchange, "id"),
          modelId: responseField(exchange, "modelId"),
        };
        exchange.equal(actual, RESPONSE, "hands on the response's id and model");
      },
      [BUILT_IN],
    ),
    "response-headers": replyCase(HELLO, (exchange) => {
      const type = exchange.answer.result?.response?.headers?.["content-type"];
      const due = exchange.traffic.served?.headers?.["content-type"];
      exchange.equal(type, due, "hands on the response's headers");
    }),
    "raw-finish": replyCase({ ...HELLO, finish: "length" }, (exchange, t) => {
      const { answer, traffic } = exchange;
      if (typeof answer.ending?.finishReason === "string") t.unsupported("v3 or later");
      const raw = answer.ending?.finishReason?.raw;
      const isSent = traffic.served && bytesOf(traffic.served).includes(`"${raw}"`);
      exchange.ok(isSent, "hands on the server's own finish reason", "the server's word", raw);
    }),
    "unreported-usage": replyCase({ ...HELLO, habit: "no-usage" }, (exchange) =>
      exchange.equal(countsOf(exchange), {}, "gives no count that the server did not send"),
    ),
    "just-stops": replyCase({ events: HELLO.events }, isBroken),
    "lone-cr": framingCase({ style: { lineEnd: "\r" } }),
    // The first event has text, so that losing it shows.
    "byte-order-mark": framingCase({
      reply: { ...HELLO, habit: "starts-at-once" },
      style: {},
      deliver: (http) => ({ ...http, pieces: ["\ufeff", ...http.pieces] }),
    }),
    "no-tools": requestCase(async (send) => {
      const { changed, body, demand } = await send({ tools: [], toolChoice: { type: "auto" } });
      const clean = !changed || !/"tool(s|_?choice)"/i.test(body);
      demand(clean, "sends no tools and no choice for an empty list", "neither field", body);
    }),
    async "one-request"(t) {
      const scripted = await connect(t);
      const { length: calls } = [
        ...(await scripted.askBoth()),
        ...(await scripted.askBoth({ deliver: () => scripted.httpError(503, "Busy") })),
      ];
      t.equal(scripted.server.requests.length, calls, "Each call makes one request");
    },
    async "echoed-key"(t) {
      const scripted = await connect(t);
      const echo = scripted.httpError(401, `No such key: ${API_KEY}`);
      for (const exchange of await scripted.askBoth({ deliver: () => echo })) hidesKey(exchange);
    },
  },
});
