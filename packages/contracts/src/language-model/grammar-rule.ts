import { rule } from "@portproof/kit";
import { connect } from "./connect.js";
import { type Exchange, parsedInput } from "./exchange.js";
import { CALLS, REASONING, replyOf, TEXT, text } from "./replies.js";
import type { ModelCase } from "./reply-cases.js";
import { type LanguageModelShape, type ModelCheck, WIRE } from "./shape.js";
import { signal } from "./signal.js";
import type { Json, ModelReply } from "./wire.js";

/** `undefined` stands for the default reply, or for whatever a model with no dialect answers. */
function everyReply({ capabilities }: ModelCheck): (ModelReply | undefined)[] {
  const tables = [TEXT, CALLS, ...(capabilities.reasoning ? [REASONING] : [])];
  const replies = tables.flatMap(({ any, gateway }) =>
    [any, capabilities.gateway ? gateway : {}].flatMap(Object.values<ModelReply>),
  );
  return [undefined, ...replies.filter((reply) => reply !== TEXT.any.megabyte)];
}

/** Judges each stream that ends well. Why the others do not is for the rules of their replies. */
function onEveryStream(judge: (exchange: Exchange) => void): ModelCase {
  return {
    async check(t) {
      const scripted = await connect(t);
      for (const reply of everyReply(t)) {
        const exchange = await scripted.attempt("doStream", { reply });
        if (!reply) exchange?.succeeds();
        if (exchange?.answer.faults.length === 0) judge(exchange);
      }
    },
  };
}

/** The types and ids of the parts, with a run of like ones given once. */
function outline(parts: Json[]): string[] {
  return parts
    .filter(({ type }) => type !== "response-metadata")
    .map(({ type, id, toolCallId }) => `${type} ${id ?? toolCallId ?? ""}`.trim())
    .filter((name, at, names) => name !== names[at - 1]);
}

function blocks(exchange: Exchange): void {
  const { parts } = exchange.answer;
  const open = new Set<string>();
  const demand = (holds: boolean, promise: string): void =>
    exchange.ok(holds, promise, "a start, then deltas, then an end, with one id", outline(parts));
  for (const { type, id, delta, providerMetadata } of parts) {
    // The runtime drops such a part before it looks for its block.
    if (type === "text-delta" && delta === "" && !providerMetadata) continue;
    const [, kind, step] = /^(text|reasoning)-(start|delta|end)$/.exec(type) ?? [];
    const block = `${kind} ${id}`;
    if (step === "start") {
      demand(!open.has(block), `starts no ${kind} block that is still open`);
      open.add(block);
    } else if (step) demand(open.has(block), `gives a ${type} only in a block that is open`);
    if (step === "end") open.delete(block);
  }
  demand(open.size === 0, "ends each block that it starts");
}

function toolInput(exchange: Exchange): void {
  const { parts } = exchange.answer;
  const pieces = new Map<string, string[]>();
  for (const { type, id, delta, toolCallId, input } of parts) {
    if (type === "tool-input-start") pieces.set(id, []);
    if (type === "tool-input-delta") {
      const promise = "gives a tool-input-delta only between its start and its call";
      exchange.ok(pieces.get(id)?.push(delta), promise, "start, deltas, call", outline(parts));
    }
    if (type !== "tool-call") continue;
    const streamed = pieces.get(toolCallId) ?? [];
    pieces.delete(toolCallId);
    if (streamed.length === 0) continue;
    const promise = "gives tool-input deltas that add up to the call's input";
    exchange.equal(parsedInput(streamed.join("")), parsedInput(input), promise);
  }
}

function firstAndLast(exchange: Exchange): void {
  const { parts } = exchange.answer;
  const types = parts.map(({ type }) => type);
  const demand = (holds: boolean, promise: string): void =>
    exchange.ok(holds, promise, "stream-start if any, the content, one finish", outline(parts));
  demand(types.lastIndexOf("stream-start") <= 0, "gives stream-start first, or not at all");
  demand(types.includes("finish"), "gives a finish part");
  demand(types.indexOf("finish") === types.length - 1, "gives nothing after its finish part");
  demand(!types.includes("raw"), "gives no raw part unless includeRawChunks asks for them");
}

export const grammar = rule<LanguageModelShape>({
  id: "LLM-08",
  title: "the parts of a stream come in the order that the runtime needs",
  mistake: "A block is not started or not ended on some path through the events.",
  cases: {
    blocks: onEveryStream(blocks),
    "tool-input": onEveryStream(toolInput),
    "first-and-last": onEveryStream(firstAndLast),
    timely: {
      needs: [WIRE],
      mistake: "The whole body is read before the first part is given.",
      async check(t) {
        const scripted = await connect(t);
        const firstText = signal();
        let early = false;
        const wait = async (): Promise<void> => {
          early = await scripted.soon(firstText.fired);
        };
        const exchange = await scripted.ask("doStream", {
          reply: replyOf(text(...Array(12).fill("The tide turns at noon. "))),
          deliver: (http) => ({ ...http, pieces: http.pieces.toSpliced(-4, 0, wait) }),
          onPart: ({ type }) => type === "text-delta" && firstText.fire(),
        });
        exchange.succeeds();
        t.ok(early, "doStream gives text while the server still holds the stream open");
      },
    },
  },
});
