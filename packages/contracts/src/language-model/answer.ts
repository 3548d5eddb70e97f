// Calls a model by either method, and puts what comes back into one form for all versions.
import { showError } from "@portproof/kit";
import type { LanguageModel, ModelCheck } from "./shape.js";
import type { Content, Json } from "./wire.js";

export const METHODS = ["doGenerate", "doStream"] as const;
export type Method = (typeof METHODS)[number];

export interface Answer extends Content {
  method: Method;
  /** What the method resolved to. */
  result: Json;
  /** The parts of the stream, or the content of the result. */
  parts: Json[];
  /** The result or the `finish` part: what has the finish reason and the usage. */
  ending: Json;
  /** The unified finish reason. */
  finish: unknown;
  warnings: Json[];
  /** What the call or its stream rejected with, and what `error` parts held. */
  errors: Json[];
  /** Its errors and a finish that admits one, in words. */
  faults: string[];
}

/** Sees each part as it arrives. */
export type PartListener = (part: Json, reader: ReadableStreamDefaultReader) => void;

function joined(parts: Json[], kind: string, method: Method): string {
  const [type, field] = method === "doStream" ? [`${kind}-delta`, "delta"] : [kind, "text"];
  return parts.map((part) => (part.type === type ? String(part[field]) : "")).join("");
}

// Far more than any scripted reply gives. A stream that never ends would starve the time limit.
const MOST_PARTS = 1_200_000;

export async function answerOf(
  t: ModelCheck,
  model: LanguageModel,
  method: Method,
  options: object,
  onPart?: PartListener,
): Promise<Answer> {
  let result: Json;
  const parts: Json[] = [];
  const outcome = await t.attempt(async () => {
    result = await model[method](options as never);
    if (method === "doGenerate") {
      if (!Array.isArray(result?.content)) throw new TypeError("The result has no list of content");
      for (const part of result.content) parts.push(Object(part));
      return;
    }
    if (!result?.stream?.getReader) throw new TypeError("The result has no stream");
    const reader: ReadableStreamDefaultReader = result.stream.getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      if (parts.push(Object(read.value)) > MOST_PARTS)
        throw new RangeError("The stream never ends");
      onPart?.(parts.at(-1), reader);
    }
  });
  const ofType = (wanted: string): Json[] => parts.filter(({ type }) => type === wanted);
  const ending = method === "doStream" ? ofType("finish").at(-1) : result;
  const finish = ending?.finishReason?.unified ?? ending?.finishReason;
  const errors = [...(outcome.ok ? [] : [outcome.error]), ...ofType("error").map((p) => p.error)];
  const admitted = ["error", "interrupted"].includes(finish) ? [`the finish reason ${finish}`] : [];
  return {
    method,
    result,
    parts,
    text: joined(parts, "text", method),
    reasoning: joined(parts, "reasoning", method),
    calls: ofType("tool-call").map(({ toolCallId: id, toolName: name, input }) => ({
      id,
      name,
      input,
    })),
    ending,
    finish,
    warnings: [result, ...ofType("stream-start")].flatMap((one) => one?.warnings ?? []),
    errors,
    faults: [...errors.map((error) => showError(error)), ...admitted],
  };
}
