import { rule } from "@portproof/kit";
import type { Exchange } from "./exchange.js";
import { HELLO } from "./replies.js";
import { type Judge, replyCase } from "./reply-cases.js";
import type { LanguageModelShape } from "./shape.js";
import type { Json, ModelReply, ModelUsage } from "./wire.js";

/** The flat usage of v2 and the nested one of later versions, under one set of names. */
export function countsOf({ answer }: Exchange): Record<string, unknown> {
  const usage: Json = answer.ending?.usage ?? {};
  const { inputTokens: input, outputTokens: output } = usage;
  if (typeof input !== "object") {
    const { totalTokens: total, cachedInputTokens: cached, reasoningTokens: reasoning } = usage;
    return { input, output, total, cached, reasoning };
  }
  return {
    input: input?.total,
    output: output?.total,
    cached: input?.cacheRead,
    uncached: input?.noCache,
    reasoning: output?.reasoning,
    text: output?.text,
  };
}

export function givesCounts(exchange: Exchange, inputMayLeaveCacheOut = false): void {
  const { input, output, cached, reasoning } = exchange.reply.usage as ModelUsage;
  const counts = countsOf(exchange);
  const dueInput = inputMayLeaveCacheOut && counts.input !== input ? input - (cached ?? 0) : input;
  const totals = { input: counts.input, output: counts.output };
  exchange.equal(totals, { input: dueInput, output }, "gives the server's token counts");
  const details = {
    total: dueInput + output,
    ...(cached && { cached, uncached: input - cached }),
    ...(reasoning && { reasoning, text: output - reasoning }),
  };
  for (const [name, due] of Object.entries(details)) {
    const promise = `gives the right count of ${name} tokens, or none`;
    exchange.ok((counts[name] ?? due) === due, promise, `${due} or undefined`, counts[name]);
  }
}

const USAGE = { input: 120, output: 45 };
const COUNTED: ModelReply = { ...HELLO, usage: USAGE };

const counted: Judge = (exchange, t) => {
  exchange.succeeds();
  const isFlat = typeof exchange.answer.ending?.usage?.inputTokens !== "object";
  givesCounts(exchange, isFlat && t.capabilities.dialect === "anthropic-messages");
};

export const usage = rule<LanguageModelShape>({
  id: "LLM-15",
  title: "token counts are the server's",
  mistake: "Usage is not asked for, is read from one kind of event only, or is added up.",
  cases: {
    "with-the-finish": replyCase(COUNTED, counted),
    "in-a-later-event": replyCase({ ...COUNTED, habit: "usage-event" }, counted),
    cached: replyCase({ ...COUNTED, usage: { ...USAGE, cached: 80 } }, counted),
    reasoning: replyCase({ ...COUNTED, usage: { ...USAGE, reasoning: 30 } }, counted, [
      "reasoning",
    ]),
    "running-totals": replyCase({ ...COUNTED, habit: "running-usage" }, counted, ["gateway"]),
    "corrected-later": replyCase({ ...COUNTED, habit: "corrected-usage" }, counted),
    // Some servers leave reasoning out of the output count.
    "part-above-total": replyCase(
      { ...COUNTED, usage: { ...USAGE, reasoning: 60 } },
      (exchange) => {
        exchange.succeeds();
        const counts = countsOf(exchange);
        const sane = !Object.values(counts).some((count) => Number(count) < 0);
        exchange.ok(sane, "gives no negative count", "counts of 0 or more", counts);
      },
      ["gateway", "reasoning"],
    ),
    none: replyCase(
      { ...HELLO, habit: "no-usage" },
      (exchange) => {
        exchange.succeeds();
        const counts = countsOf(exchange);
        const sane = !Object.values(counts).some(Number.isNaN);
        exchange.ok(sane, "gives no NaN for counts that it was not sent", "no NaN", counts);
      },
      ["gateway"],
    ),
  },
});
