// The scripted replies. Their own rules judge the content, and LLM-08 the grammar of them all.
import type { ModelReply, ModelReplyEvent } from "./wire.js";

export function text(...pieces: string[]): ModelReplyEvent[] {
  return pieces.map((piece) => ({ type: "text", text: piece }));
}

export function reasoning(...pieces: string[]): ModelReplyEvent[] {
  return pieces.map((piece) => ({ type: "reasoning", text: piece }));
}

export function call(id: string, name: string, ...pieces: string[]): ModelReplyEvent[] {
  return pieces.map((input) => ({ type: "call", id, name, input }));
}

/** A reply that ends well. */
export function replyOf(...groups: (readonly ModelReplyEvent[])[]): ModelReply {
  const events = groups.flat();
  return { events, finish: events.some(({ type }) => type === "call") ? "tool-calls" : "stop" };
}

export const HELLO = replyOf(text("Good ", "morning."));
export const OSLO = call("call_a", "weather", '{"city":"Oslo"}');
export const LIMA = call("call_b", "weather", '{"city":"Lima"}');
export const OSLO_IN_PIECES = call("call_a", "weather", "", '{"ci', 'ty":"Os', 'lo"', "}");
export const LIMA_IN_PIECES = call("call_b", "weather", "", '{"city"', ":", '"Lima"', "}");
export const CUT_SHORT = call("call_a", "weather", "", '{"city":', '"Os');
export const BAD_ARGUMENTS = replyOf(call("call_a", "weather", "", "{city: ", "Oslo}"));

type Replies = Readonly<Record<string, ModelReply>>;

/** By case name. Only a gateway must take those under `gateway`. */
export interface ReplyTable {
  any: Replies;
  gateway: Replies;
}

export const TEXT: ReplyTable = {
  any: {
    plain: HELLO,
    "white-space": replyOf(text(" ", "a", "\n\n", "\t", " b\r\n", "\u2028", " ")),
    repeats: replyOf(text("ha", "ha", "ha", "haha", "!")),
    "looks-like-a-value": replyOf(text("0", "null", "false", '{"a":1}', "\\n")),
    "looks-like-framing": replyOf(text("a", "[DONE]", "data: [DONE]\n\n", "event: error", "z")),
    "half-a-pair": replyOf(text("a\ud83e", "\udd80b")),
    megabyte: replyOf(text("<", "0123456789".repeat(105_000), ">")),
    "in-the-first-event": { ...HELLO, habit: "starts-at-once" },
    "in-the-finishing-event": { ...HELLO, habit: "finishes-with-content" },
    empty: replyOf(),
  },
  gateway: {
    "null-fields": { ...replyOf(HELLO.events, OSLO_IN_PIECES), habit: "null-fields" },
    "empty-fields": { ...replyOf(HELLO.events, OSLO_IN_PIECES), habit: "empty-fields" },
    "no-done": { ...HELLO, habit: "no-done" },
  },
};

export const CALLS: ReplyTable = {
  any: {
    whole: replyOf(OSLO),
    "in-pieces": replyOf(OSLO_IN_PIECES),
    "braces-in-pieces": replyOf(
      call(
        "call_a",
        "weather",
        '{"itinerary":[{"harbour":"}"}',
        "]",
        ',"city":"\\',
        '"',
        " ",
        '"}',
      ),
    ),
    several: replyOf(OSLO_IN_PIECES, LIMA_IN_PIECES),
    "several-alike": replyOf(OSLO, call("call_b", "weather", '{"city":"Oslo"}')),
    "several-in-one-event": { ...replyOf(OSLO, LIMA), habit: "one-event" },
    "no-arguments": replyOf(call("call_a", "clock", "")),
    "empty-object": replyOf(call("call_a", "clock", "", "{}")),
    "empty-last-piece": replyOf(OSLO_IN_PIECES, call("call_a", "weather", "")),
    "in-the-finishing-event": { ...replyOf(OSLO), habit: "finishes-with-content" },
  },
  gateway: {
    interleaved: replyOf(
      OSLO_IN_PIECES.flatMap((one, at) => [one, ...LIMA_IN_PIECES.slice(at, at + 1)]),
    ),
    "text-around": replyOf(text("Looking. "), OSLO_IN_PIECES, text("Done.")),
    "text-beside": { ...replyOf(text("Looking."), OSLO), habit: "one-event" },
    "index-from-one": { ...replyOf(OSLO_IN_PIECES, LIMA_IN_PIECES), habit: "index-from-one" },
    "no-index": { ...replyOf(OSLO, LIMA), habit: "no-index" },
    "names-on-every-piece": { ...replyOf(OSLO_IN_PIECES), habit: "names-on-every-piece" },
    "repeated-finish": { ...replyOf(OSLO_IN_PIECES), habit: "repeated-finish" },
    "finish-says-stop": { ...replyOf(OSLO_IN_PIECES), finish: "stop" },
  },
};

export const REASONING: ReplyTable = {
  any: {
    "then-text": replyOf(reasoning("Two", " ", "and two.\n"), text("Four", ".")),
    "then-a-call": replyOf(reasoning("I need ", "the forecast."), OSLO_IN_PIECES),
    alone: { ...replyOf(reasoning("Still ", "thinking")), finish: "length" },
  },
  gateway: {
    alternating: replyOf(reasoning("First. "), text("One. "), reasoning("Second."), text("Two.")),
    "beside-text": { ...replyOf(reasoning("Sure."), text("Yes.")), habit: "one-event" },
  },
};
