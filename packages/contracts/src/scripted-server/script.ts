/** A request as it arrived, by either route. */
export interface SentRequest {
  method: string;
  /** With its query. */
  path: string;
  /** The names are in lower case. */
  headers: Record<string, string>;
  body: string;
  /** The parsed body, or `undefined` if it is not JSON. */
  json: unknown;
  /** Settles when the client hangs up before the reply has ended. */
  abandoned: Promise<void>;
}

/** A function holds the rest of the body back until its promise settles. */
export type Piece = string | Uint8Array | (() => Promise<unknown>);

export interface HttpReply {
  /** 200 by default. */
  status?: number;
  headers?: Record<string, string>;
  /** Each is written apart from the next. */
  pieces: readonly Piece[];
  /** Breaks the connection after the last piece. */
  reset?: boolean;
}

/** `"drop"` breaks the connection before any reply. */
export type ScriptedReply = HttpReply | "drop";

export type Script = (request: SentRequest) => ScriptedReply | Promise<ScriptedReply>;

/** Takes a request from either route, and gives its reply. It never rejects. */
export type Answer = (request: Omit<SentRequest, "json">) => Promise<ScriptedReply>;

export function jsonReply(value: unknown, status = 200): HttpReply {
  const headers = { "content-type": "application/json" };
  return { status, headers, pieces: [JSON.stringify(value)] };
}

/** As a piece, or as a whole script, it leaves the client waiting. */
export function forever(): Promise<never> {
  return new Promise(() => {});
}

export function parsedOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
