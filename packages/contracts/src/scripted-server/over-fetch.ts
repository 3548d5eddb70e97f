import type { Answer, HttpReply } from "./script.js";

/** As Node's own fetch reports it, because clients tell a lost connection by these words. */
function connectionLost(message: "fetch failed" | "terminated"): TypeError {
  const cause = Object.assign(new Error("other side closed"), { code: "UND_ERR_SOCKET" });
  return new TypeError(message, { cause });
}

function bodyOf(
  reply: HttpReply,
  aborted: Promise<never>,
  onEnd: (early: boolean) => void,
): ReadableStream<Uint8Array> {
  const pieces = reply.pieces.values();
  const source = {
    start(controller: ReadableStreamDefaultController<Uint8Array>): void {
      aborted.catch((reason: unknown) => controller.error(reason));
    },
    async pull(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
      for (let next = pieces.next(); !next.done; next = pieces.next()) {
        const piece = next.value;
        if (typeof piece === "function") await piece();
        else if (piece.length > 0) return controller.enqueue(new Uint8Array(Buffer.from(piece)));
      }
      onEnd(false);
      if (reply.reset) controller.error(connectionLost("terminated"));
      else controller.close();
    },
    cancel: (): void => onEnd(true),
  };
  // Reading ahead would let a reset throw away a piece that the client has not taken yet.
  return new ReadableStream(source, { highWaterMark: 0 });
}

/** A fetch that opens no connection, whatever the URL. Each piece of a body is one read. */
export function fetchFrom(answer: Answer): typeof fetch {
  return async (input, init) => {
    const request = new Request(input, init);
    const signal = init?.signal ?? (input instanceof Request ? input.signal : undefined);
    const body = await request.text();
    signal?.throwIfAborted();

    let onEnd = (_early: boolean): void => {};
    const endedEarly = new Promise<boolean>((resolve) => {
      onEnd = resolve;
    });
    const aborted = new Promise<never>((_, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason), { once: true });
    });
    aborted.catch(() => onEnd(true));

    const { pathname, search } = new URL(request.url);
    const answered = answer({
      method: request.method,
      path: pathname + search,
      headers: Object.fromEntries(request.headers),
      body,
      abandoned: new Promise((resolve) => endedEarly.then((early) => early && resolve())),
    });
    const reply = await Promise.race([answered, aborted]);
    if (reply === "drop") {
      onEnd(false);
      throw connectionLost("fetch failed");
    }
    const { status = 200, headers = {} } = reply;
    return new Response(bodyOf(reply, aborted, onEnd), { status, headers });
  };
}
