import type { App, Outcome } from "./app.js";
import { type Fault, fault, faultOnOddReply, HELLO } from "./fault.js";
import { type Json, type Reply, rawEvents } from "./server.js";

function opening(id: string, input: string, index?: number): object {
  return { index, id, type: "function", function: { name: "weather", arguments: input } };
}

/** One call, whose arguments come in these pieces. */
function calling([first = "", ...rest]: string[], finish: string | null = "tool_calls"): Reply {
  const pieces = rest.map((input) => ({ index: 0, function: { arguments: input } }));
  return {
    deltas: [opening("c1", first, 0), ...pieces].map((one) => ({ tool_calls: [one] })),
    finish,
  };
}

const typesOf = ({ parts }: Outcome): string[] => parts.map(({ type }) => type);

function dropsTheCall(outcome: Outcome): boolean {
  return outcome.errors.length === 0 && !!outcome.finish && !typesOf(outcome).includes("tool-call");
}

const losesText =
  (rewrite: Reply["rewrite"]) =>
  async (app: App): Promise<boolean> => {
    const { text, finish } = await app.stream({ ...HELLO, rewrite });
    return !!finish && text !== "Good morning.";
  };

async function countsOf(app: App): Promise<Json> {
  const usage = {
    prompt_tokens: 100,
    completion_tokens: 40,
    prompt_tokens_details: { cached_tokens: 80 },
    completion_tokens_details: { reasoning_tokens: 30 },
  };
  const counts = (await app.generate({ ...HELLO, usage })).usage;
  return { ...counts.inputTokenDetails, ...counts.outputTokenDetails };
}

export const replyFaults: Fault[] = [
  fault("08/blocks", "A block of text is never ended.", async (app) => {
    const types = typesOf(await app.stream(HELLO));
    return types.includes("text-start") && !types.includes("text-end");
  }),
  faultOnOddReply(
    "08/tool-input",
    "An empty piece of arguments gives a `tool-input-delta` after its call.",
    async (app) => {
      const types = typesOf(await app.stream(calling(["", '{"city":"Oslo"}', ""])));
      return types.lastIndexOf("tool-input-delta") > types.indexOf("tool-call");
    },
  ),
  faultOnOddReply(
    "08/tool-input",
    "Arguments in the event that opens a call are missing from its deltas.",
    async (app) => {
      const { parts } = await app.stream(calling(['{"city":', '"Oslo"}']));
      return parts.map(({ delta = "" }) => delta).join("") === '"Oslo"}';
    },
  ),
  faultOnOddReply(
    "09/null-fields",
    "A `role` or `tool_calls` that is null fails the call.",
    async (app) => {
      const streamed = await app.stream({
        deltas: [{ role: null, content: "Hi", tool_calls: null }],
      });
      const whole = await app.generate({ deltas: [{ content: "Hi", tool_calls: null }] });
      return streamed.errors.length + whole.errors.length > 0;
    },
  ),
  fault(
    "09/megabyte 10/single-bytes 10/seeded-splits",
    "An event that spans two reads is lost.",
    losesText((event) => [event.slice(0, 30), event.slice(30)]),
  ),
  faultOnOddReply(
    "10/no-space",
    "An event with no space after `data:` is lost.",
    losesText((event) => [event.replace("data: ", "data:")]),
  ),
  faultOnOddReply(
    "10/several-lines",
    "An event whose data has several lines is lost.",
    losesText((event) => [event.replace("{", "{\ndata: ")]),
  ),
  faultOnOddReply(
    "11/no-arguments",
    "A streamed call whose arguments are empty is dropped.",
    async (app) => dropsTheCall(await app.stream(calling([""]))),
  ),
  faultOnOddReply(
    "11/bad-arguments",
    "A streamed call whose arguments are not JSON is dropped.",
    async (app) => dropsTheCall(await app.stream(calling(["", "{city: Oslo}"]))),
  ),
  faultOnOddReply(
    "11/bad-arguments",
    "A tool runs with `{}` when its arguments are not JSON.",
    async (app) => {
      const reply = calling(["{city: Oslo}"]);
      return [await app.stream(reply), await app.generate(reply)].some(({ ran }) =>
        ran.includes("{}"),
      );
    },
  ),
  faultOnOddReply(
    "11/empty-last-piece",
    "A tool runs twice when an empty piece follows its arguments.",
    async (app) => (await app.stream(calling(["", '{"city":"Oslo"}', ""]))).ran.length === 2,
  ),
  faultOnOddReply(
    "11/no-index",
    "Of two calls that have no index, one or both are lost.",
    async (app) => {
      const calls = [opening("c1", '{"city":"Oslo"}'), opening("c2", '{"city":"Lima"}')];
      const deltas = calls.map((one) => ({ tool_calls: [one] }));
      return (await app.stream({ deltas, finish: "tool_calls" })).ran.length < 2;
    },
  ),
  fault(
    "17/stops-in-arguments",
    "A tool runs with `{}` when the stream stops within its arguments.",
    async (app) => (await app.stream(calling(["", '{"city":"Os'], null))).ran.includes("{}"),
  ),
  fault(
    "17/length-in-arguments",
    "Arguments that the token limit cut short become a valid call with `{}`.",
    async (app) => {
      const { parts } = await app.generate(calling(['{"city":"Os'], "length"));
      return parts.some(({ type, invalid }) => type === "tool-call" && !invalid);
    },
  ),
  faultOnOddReply(
    "12/generated 13/then-text 13/then-a-call 13/alone 13/alternating 13/beside-text",
    "`generateText` loses reasoning that `streamText` gives.",
    async (app) => {
      const reply = { deltas: [{ reasoning_content: "Hm" }, { content: "Yes" }] };
      return (await app.stream(reply)).reasoning === "Hm" && !(await app.generate(reply)).reasoning;
    },
  ),
  faultOnOddReply(
    "12/generated 13/alternating",
    "Reasoning that follows text is lost.",
    async (app) => {
      const deltas = [{ reasoning_content: "A" }, { content: "Yes" }, { reasoning_content: "B" }];
      return (await app.stream({ deltas })).reasoning === "A";
    },
  ),
  faultOnOddReply(
    "14/unknown",
    "An unknown finish reason becomes `stop`.",
    async (app) => (await app.generate({ ...HELLO, finish: "out_of_capacity" })).finish === "stop",
  ),
  faultOnOddReply(
    "15/reasoning",
    "Reasoning tokens are counted as text tokens.",
    async (app) => (await countsOf(app)).textTokens === 40,
  ),
  faultOnOddReply(
    "15/reasoning",
    "The count of reasoning tokens is 0, whatever the server says.",
    async (app) => (await countsOf(app)).reasoningTokens === 0,
  ),
  faultOnOddReply(
    "15/cached",
    "The count of cached tokens is 0, whatever the server says.",
    async (app) => (await countsOf(app)).cacheReadTokens === 0,
  ),
  faultOnOddReply(
    "15/part-above-total",
    "The count of text tokens is negative when the server counts reasoning apart.",
    async (app) => {
      const details = { completion_tokens_details: { reasoning_tokens: 5 } };
      const usage = { prompt_tokens: 9, completion_tokens: 2, ...details };
      return (await app.stream({ ...HELLO, usage })).usage?.outputTokenDetails?.textTokens < 0;
    },
  ),
  faultOnOddReply(
    "15/corrected-later",
    "An input count that the last event corrects stays as it was.",
    async (app) => {
      const usage = { input_tokens: 9, output_tokens: 2 };
      const reply = rawEvents(
        { type: "message_start", message: { usage: { input_tokens: 1 } } },
        { type: "message_delta", delta: { stop_reason: "end_turn" }, usage },
        { type: "message_stop" },
      );
      return (await app.stream(reply)).usage?.inputTokens === 1;
    },
  ),
  faultOnOddReply(
    "22/placeholder-first",
    "The response's id is empty after a first event that names no response.",
    async (app) => {
      const placeholder = 'data: {"id":"","model":"","created":0,"choices":[]}\n\n';
      const rewrite: Reply["rewrite"] = (event, at) => (at === 0 ? [placeholder, event] : [event]);
      const { parts } = await app.stream({ ...HELLO, rewrite });
      return parts.some(({ response }) => response?.id === "");
    },
  ),
  faultOnOddReply(
    "08/blocks",
    "Text in the finishing event comes after its block has ended, and the stream reports an error.",
    async (app) => {
      if (app.format !== "ollama") return false;
      const rewrite: Reply["rewrite"] = (event) => [event.replace('"content":""', '"content":"!"')];
      const { errors } = await app.stream({ ...HELLO, rewrite });
      return errors.some((error) => /text part .* not found/.test(error));
    },
  ),
];
