// A vendor's server, written out by hand. Nothing in this folder uses portproof.
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

// biome-ignore lint/suspicious/noExplicitAny: the same code serves three majors of the SDK
export type Json = any;

export interface Reply {
  /** The deltas of a stream. Merged, they are the message of a reply that is not streamed. */
  deltas?: Json[];
  /** "stop" by default. With `null`, the stream ends without one. */
  finish?: string | null;
  usage?: object;
  /** Rewrites the text of each event into the writes that carry it. */
  rewrite?(event: string, at: number): string[];
  /** Takes over once the events are written, or at once if there are no `deltas`. */
  instead?(response: ServerResponse): unknown;
}

/** A reply that is these server-sent events and no others. */
export function rawEvents(...events: object[]): Reply {
  const text = events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");
  return { instead: (response) => response.end(text) };
}

export interface Received {
  body: Json;
  headers: IncomingHttpHeaders;
  closed: boolean;
}

export interface Vendor {
  format: "chat" | "ollama";
  amend?(json: Json): unknown;
}

function spelled({ format, amend }: Vendor, reply: Reply, stream: boolean): string[] {
  const {
    deltas = [],
    finish = "stop",
    usage = { prompt_tokens: 9, completion_tokens: 2 },
  } = reply;
  const write = (delta: Json, reason: string | null): string => {
    if (delta.error)
      return JSON.stringify({ error: format === "chat" ? { message: delta.error } : delta.error });
    const message = { role: "assistant", ...(format === "ollama" && { content: "" }), ...delta };
    const choice = { index: 0, [stream ? "delta" : "message"]: message, finish_reason: reason };
    const value =
      format === "ollama"
        ? {
            model: "m",
            created_at: "2026-01-01T00:00:00Z",
            message,
            done: !!reason,
            done_reason: reason ?? undefined,
          }
        : {
            id: "r1",
            object: stream ? "chat.completion.chunk" : "chat.completion",
            created: 1,
            model: "m",
            choices: [choice],
            usage: reason ? { total_tokens: 11, ...usage } : undefined,
          };
    return JSON.stringify(amend?.(value) ?? value);
  };
  if (!stream) return [write(Object.assign({ content: "" }, ...deltas), finish)];
  const events = [
    ...deltas.map((delta) => write(delta, null)),
    ...(finish ? [write({}, finish)] : []),
  ];
  if (format === "ollama") return events.map((event) => `${event}\n`);
  return [...events, ...(finish ? ["[DONE]"] : [])].map((event) => `data: ${event}\n\n`);
}

export async function serve(
  vendor: Vendor,
  reply: Reply,
): Promise<{ url: string; requests: Received[]; close(): void }> {
  const requests: Received[] = [];
  const server = createServer(async (request, response) => {
    const received: Received = {
      body: await json(request),
      headers: request.headers,
      closed: false,
    };
    requests.push(received);
    response.on("close", () => Object.assign(received, { closed: true }));
    if (reply.deltas) {
      const { stream } = received.body;
      response.writeHead(200, {
        "content-type": stream ? "text/event-stream" : "application/json",
      });
      const events = spelled(vendor, reply, stream);
      for (const text of reply.rewrite ? events.flatMap(reply.rewrite) : events) {
        response.write(text);
        await sleep(reply.rewrite ? 25 : 1);
      }
    }
    if (reply.instead) reply.instead(response);
    else response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close: () => void server.close().closeAllConnections(),
  };
}
