import { rule } from "@portproof/kit";
import type { Exchange } from "./exchange.js";
import { HELLO } from "./replies.js";
import { type Judge, replyCase } from "./reply-cases.js";
import type { LanguageModelShape, ModelNeed } from "./shape.js";
import { RESPONSE } from "./wire.js";

export const BUILT_IN: ModelNeed = {
  name: "a built-in dialect",
  met: ({ dialect }) => dialect !== "custom" && dialect !== "none",
};

/** As the runtime reads it: the last value that is given, even an empty one. */
export function responseField({ answer }: Exchange, field: keyof typeof RESPONSE): unknown {
  const metadata = answer.parts.filter(({ type }) => type === "response-metadata");
  return [answer.result?.response, ...metadata].findLast((one) => one?.[field] != null)?.[field];
}

const keepsId: Judge = (exchange) => {
  exchange.givesContent();
  const id = responseField(exchange, "id");
  exchange.ok(id !== "", "gives no empty id for the response", `${RESPONSE.id}, or none`, id);
};

export const responseId = rule<LanguageModelShape>({
  id: "LLM-22",
  title: "an event that names no response does not blank the response's id",
  mistake: "The id is taken from the first event, whatever that holds.",
  needs: [BUILT_IN],
  cases: {
    "placeholder-first": replyCase({ ...HELLO, habit: "placeholder-first" }, keepsId, ["gateway"]),
  },
});
