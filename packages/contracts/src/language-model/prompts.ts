// Call options, as the AI SDK's runtime builds them. Each function makes new objects.
import type { Version } from "./shape.js";
import type { Json } from "./wire.js";

export const textPart = (text: string): Json => ({ type: "text", text });

export function user(...parts: Json[]): Json {
  return { role: "user", content: parts.map((part) => (part.type ? part : textPart(part))) };
}

export function assistant(...parts: Json[]): Json {
  return { ...user(...parts), role: "assistant" };
}

export const system = (content: string): Json => ({ role: "system", content });

export function callPart(toolCallId: string, input: unknown, toolName = "weather"): Json {
  return { type: "tool-call", toolCallId, toolName, input };
}

/** The message that answers `calls`, each with the output in its place. */
export function results(calls: Json[], outputs: Json[]): Json {
  const content = calls.map(({ toolCallId, toolName }, at) => ({
    type: "tool-result",
    toolCallId,
    toolName,
    output: outputs[at],
  }));
  return { role: "tool", content };
}

export function filePart(version: Version, mediaType: string, data: Uint8Array | string): Json {
  return { type: "file", mediaType, data: version === "v4" ? { type: "data", data } : data };
}

export function tripSchema(): Json {
  const stop = {
    type: "object",
    properties: { harbour: { type: "string" }, nights: { type: "integer" } },
    required: ["harbour"],
    additionalProperties: false,
  };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    type: "object",
    properties: {
      city: { type: "string", description: "Where to look" },
      unit: { type: "string", enum: ["celsius", "kelvin"] },
      itinerary: { type: "array", items: stop },
    },
    required: ["city"],
    additionalProperties: false,
  };
}

/** The tools that the scripted replies call. */
export function tools(): Json[] {
  const nothing = { type: "object", properties: {} };
  return [
    { type: "function", name: "weather", description: "The forecast", inputSchema: tripSchema() },
    { type: "function", name: "clock", description: "The time", inputSchema: nothing },
  ];
}

/** Bytes that start as a PNG does, and whose base64 has `+` and `/`. */
export function imageBytes(length: number): Uint8Array {
  const bytes = new Uint8Array(length).map((_, at) => (at * 131 + (at >> 8)) % 256);
  bytes.set([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
  return bytes;
}
