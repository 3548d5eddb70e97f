import { rule } from "@portproof/kit";
import { connect } from "./connect.js";
import { bytesOf, recut, type SseStyle } from "./framing.js";
import { generatedSplits } from "./generated.js";
import { call, replyOf, text } from "./replies.js";
import type { ModelCase } from "./reply-cases.js";
import type { Scenario } from "./scripted-model.js";
import { type LanguageModelShape, WIRE } from "./shape.js";

const MANY_SCRIPTS = replyOf(text("Så 東京 🦀"), call("call_a", "weather", '{"city":"Київ"}'));

export function framingCase(scenario: Scenario): ModelCase {
  return {
    async check(t) {
      const scripted = await connect(t);
      const exchange = await scripted.ask("doStream", { reply: MANY_SCRIPTS, ...scenario });
      exchange.givesContent();
    },
  };
}

const styled = (style: SseStyle): ModelCase => framingCase({ style });

export const framing = rule<LanguageModelShape>({
  id: "LLM-10",
  title: "how a stream is framed and cut into reads changes nothing",
  mistake: "Each read is taken for whole events, or each line for one. Use an event-stream parser.",
  needs: [WIRE],
  cases: {
    "one-read": framingCase({ deliver: (http) => recut(http, []) }),
    "single-bytes": framingCase({ deliver: (http) => recut(http, [...bytesOf(http).keys()]) }),
    "seeded-splits": generatedSplits,
    crlf: styled({ lineEnd: "\r\n" }),
    "no-space": styled({ noSpace: true }),
    comments: styled({ before: [": keep-alive", "", ": data: {}"] }),
    "id-and-retry": styled({ before: ["id: 7", "retry: 3000"] }),
    "several-lines": styled({ severalLines: true }),
  },
});
