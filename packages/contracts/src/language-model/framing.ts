// From events to the bytes of a reply, and ways to deliver those.
import { isUtf8 } from "node:buffer";
import { inspect } from "node:util";
import type { HttpReply, Piece } from "../scripted-server/index.js";
import type { Json, ModelWire } from "./wire.js";

/** The freedoms that the server-sent events standard gives a server. */
export interface SseStyle {
  lineEnd?: string;
  noSpace?: boolean;
  /** Lines that precede each event's own. */
  before?: string[];
  severalLines?: boolean;
}

/** A string stands for itself, as `[DONE]` does. An event's `type` is also its name. */
function sseEvent(event: Json, style: SseStyle): string {
  const { lineEnd = "\n", noSpace, before = [], severalLines } = style;
  const field = (name: string, value: string): string => `${name}:${noSpace ? "" : " "}${value}`;
  const data =
    typeof event === "string" ? event : JSON.stringify(event, null, severalLines ? 1 : 0);
  const named = typeof event.type === "string" ? [field("event", event.type)] : [];
  const lines = [...before, ...named, ...data.split("\n").map((line) => field("data", line))];
  return [...lines, "", ""].join(lineEnd);
}

export function framed(events: unknown[], { framing }: ModelWire, style: SseStyle): HttpReply {
  const line = (event: unknown): string =>
    `${typeof event === "string" ? event : JSON.stringify(event)}\n`;
  return {
    headers: { "content-type": framing === "sse" ? "text/event-stream" : "application/x-ndjson" },
    pieces: events.map((event) => (framing === "sse" ? sseEvent(event, style) : line(event))),
  };
}

function buffersOf(pieces: readonly Piece[]): Buffer[] {
  return pieces.flatMap((piece) => (typeof piece === "function" ? [] : [Buffer.from(piece)]));
}

export function bytesOf({ pieces }: HttpReply): Buffer {
  return Buffer.concat(buffersOf(pieces));
}

/** Cuts a text or bytes before each of `places`, which wrap around its length. */
export function cutAt<T extends string | Uint8Array>(whole: T, places: readonly number[]): T[] {
  const cuts = new Set([0, whole.length, ...places.map((place) => place % whole.length)]);
  const sorted = [...cuts].sort((a, b) => a - b);
  return sorted.slice(1).map((end, at) => whole.slice(sorted[at], end) as T);
}

/** The same bytes in other reads. */
export function recut(reply: HttpReply, places: readonly number[]): HttpReply {
  return { ...reply, pieces: cutAt(bytesOf(reply), places) };
}

const MOST_READS_SHOWN = 40;

/** A JavaScript list of the reads, to be replayed. */
export function replayOf(reply: HttpReply): string {
  const literal = (bytes: Buffer): string =>
    isUtf8(bytes)
      ? inspect(bytes.toString(), { maxStringLength: 4000, breakLength: Number.POSITIVE_INFINITY })
      : `Buffer.from("${bytes.toString("base64")}", "base64")`;
  const reads = buffersOf(reply.pieces);
  const many = reads.length > MOST_READS_SHOWN;
  const lines = (many ? [bytesOf(reply)] : reads).map((bytes) => `  ${literal(bytes)},`);
  const how = `${many ? `, in ${reads.length} reads` : ""}${reply.reset ? ", then a reset" : ""}`;
  return [
    `// What the server sent, with status ${reply.status ?? 200}${how}`,
    "[",
    ...lines,
    "]",
  ].join("\n");
}
