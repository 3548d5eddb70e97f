import { z } from "zod";
import { show } from "../show.js";
import { MESSAGE_BYTES, ProtocolViolation } from "./limits.js";

const NEWLINE = 0x0a;
const utf8 = new TextDecoder("utf-8", { fatal: true });

const jsonrpc = z.literal("2.0");
const id = z.union([z.string(), z.number()]);
const error = z.object({ code: z.int(), message: z.string(), data: z.unknown().optional() });
const SCHEMAS = {
  method: z.object({
    jsonrpc,
    id: id.optional(),
    method: z.string(),
    params: z.unknown().optional(),
  }),
  result: z.object({ jsonrpc, id, result: z.unknown() }),
  error: z.object({ jsonrpc, id: id.nullable(), error }),
};

type Kind = keyof typeof SCHEMAS;
export type RpcError = z.infer<typeof error>;
export type RpcRequest = z.infer<typeof SCHEMAS.method>;
export type Message = z.infer<(typeof SCHEMAS)[Kind]>;

export function firstIssue({ issues: [issue] }: z.ZodError): string {
  return [issue?.path.join("."), issue?.message].filter(Boolean).join(": ");
}

function parseLine(bytes: Buffer): Message | undefined {
  let text: string;
  let json: unknown;
  const refuse = (what: string): never => {
    throw new ProtocolViolation(`wrote a line that is not ${what}: ${show(bytes.toString())}`);
  };
  try {
    text = utf8.decode(bytes);
  } catch {
    return refuse("UTF-8");
  }
  if (text.trim() === "") return undefined;
  try {
    json = JSON.parse(text);
  } catch {
    return refuse("JSON (logs belong on standard error)");
  }
  const [kind, ...others] = Object.keys(SCHEMAS).filter((key) => Object.hasOwn(Object(json), key));
  if (!kind || others.length > 0) {
    return refuse("JSON-RPC 2.0 (an object with exactly one of method, result and error)");
  }
  const parsed = SCHEMAS[kind as Kind].safeParse(json);
  return parsed.success ? parsed.data : refuse(`JSON-RPC 2.0 (${firstIssue(parsed.error)})`);
}

/** Turns a stream's chunks into messages, one to a line. It never holds more than the limit. */
export class MessageReader {
  readonly #limit: number;
  readonly #parts: Buffer[] = [];
  #size = 0;

  constructor(limit: number = MESSAGE_BYTES) {
    this.#limit = limit;
  }

  /** The size of the line that has not ended yet. */
  get unfinishedBytes(): number {
    return this.#size;
  }

  /** Throws a ProtocolViolation at the first bad line, after the messages that came before it. */
  *read(chunk: Buffer): Generator<Message> {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      this.#keep(chunk.subarray(start, end));
      const line = Buffer.concat(this.#parts.splice(0));
      this.#size = 0;
      start = end + 1;
      const message = parseLine(line);
      if (message) yield message;
    }
    this.#keep(chunk.subarray(start));
  }

  #keep(part: Buffer): void {
    if (this.#size + part.length > this.#limit) {
      throw new ProtocolViolation(`wrote a message over the limit of ${this.#limit} bytes`);
    }
    this.#size += part.length;
    if (part.length > 0) this.#parts.push(part);
  }
}
