import { rule } from "@portproof/kit";
import { parsedInput } from "./exchange.js";
import { generatedReplies } from "./generated.js";
import {
  BAD_ARGUMENTS,
  CALLS,
  HELLO,
  LIMA_IN_PIECES,
  OSLO,
  OSLO_IN_PIECES,
  REASONING,
  replyOf,
  TEXT,
  text,
} from "./replies.js";
import { casesOf, type Judge, replyCase } from "./reply-cases.js";
import type { LanguageModelShape } from "./shape.js";
import { givesCounts } from "./usage-rule.js";

const givesContent: Judge = (exchange) => exchange.givesContent();

export const exactText = rule<LanguageModelShape>({
  id: "LLM-09",
  title: "text is exactly what the server sent",
  mistake: "A delta is trimmed or tested for truth, or an event is skipped for what else it holds.",
  cases: casesOf(TEXT, givesContent),
});

export const callsOnce = rule<LanguageModelShape>({
  id: "LLM-11",
  title: "each tool call comes back exactly once, with its id, name and input",
  mistake: "A call is given whenever its arguments parse, or only then. Give it once, at the end.",
  cases: {
    ...casesOf(CALLS, givesContent),
    "bad-arguments": replyCase(BAD_ARGUMENTS, (exchange) => {
      const { faults, calls } = exchange.answer;
      const replaced = calls.some(({ input }) => typeof parsedInput(input) !== "string");
      const handedOn = calls.length === 1 && calls[0]?.input === "{city: Oslo}";
      exchange.ok(
        handedOn || (faults.length > 0 && !replaced),
        "hands on arguments that are not JSON as they came, or reports them",
        "one call with the input {city: Oslo}, or an error and no call that could run",
        calls,
      );
    }),
  },
});

export const bothMethods = rule<LanguageModelShape>({
  id: "LLM-12",
  title: "both methods give the same text, calls, finish reason and usage",
  mistake: "doGenerate and doStream each have their own code for a reply, and one has a gap.",
  cases: {
    "text-and-calls": replyCase(
      {
        ...replyOf(text("Looking ", "both up."), OSLO_IN_PIECES, LIMA_IN_PIECES),
        usage: { input: 57, output: 31 },
      },
      (exchange) => {
        exchange.givesContent();
        exchange.givesFinish();
        givesCounts(exchange);
      },
    ),
    generated: generatedReplies,
  },
});

export const reasoningApart = rule<LanguageModelShape>({
  id: "LLM-13",
  title: "reasoning comes back whole, and apart from the text",
  mistake: "Reasoning is read by one method only, or only until the text begins.",
  needs: ["reasoning"],
  cases: casesOf(REASONING, givesContent),
});

export const finishReasons = rule<LanguageModelShape>({
  id: "LLM-14",
  title: "finish reasons are told apart",
  mistake: "The server's word is not mapped, or an unknown one becomes stop.",
  cases: casesOf(
    {
      any: {
        stop: HELLO,
        length: { ...HELLO, finish: "length" },
        "tool-calls": replyOf(OSLO),
        unknown: { ...HELLO, finish: "unheard-of" },
      },
      gateway: { "content-filter": { ...HELLO, finish: "content-filter" } },
    },
    (exchange) => {
      exchange.succeeds();
      exchange.givesFinish();
    },
  ),
});
