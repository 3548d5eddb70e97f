import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Answer } from "./script.js";

export async function serveOverHttp(
  answer: Answer,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  let ended = false;
  const abandoned = new Promise<void>((resolve) => {
    response.once("close", () => ended || resolve());
  });
  const reply = await answer({
    method: request.method ?? "GET",
    path: request.url ?? "/",
    headers: Object.fromEntries(
      Object.entries(request.headers).map(([name, value]) => [name, String(value)]),
    ),
    body: await text(request),
    abandoned,
  });
  if (reply !== "drop") {
    response.writeHead(reply.status ?? 200, reply.headers).flushHeaders();
    for (const piece of reply.pieces) {
      if (response.destroyed) return;
      if (typeof piece === "function") await piece();
      else await new Promise((written) => response.write(piece, written));
      // A client in this process reads in the first turn, and hands the piece on by the second.
      await nextTurn();
      await nextTurn();
    }
  }
  ended = true;
  if (reply === "drop" || reply.reset) response.destroy();
  else response.end();
}
