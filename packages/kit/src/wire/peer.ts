import type { Readable, Writable } from "node:stream";
import { z } from "zod";
import { show } from "../show.js";
import { MESSAGE_BYTES, ProtocolViolation, Uncarriable } from "./limits.js";
import {
  firstIssue,
  type Message,
  MessageReader,
  type RpcError,
  type RpcRequest,
} from "./reader.js";
import { decode, type Encoding, encode } from "./values.js";

const REFUSED = -32000;
// Parse error, invalid request, method not found. None may pass for an adapter's clean refusal.
const NOT_UNDERSTOOD = [-32700, -32600, -32601];

const callSchema = z.object({ target: z.string(), method: z.string(), args: z.array(z.unknown()) });

export interface PeerOptions {
  input: Readable;
  output: Writable;
  /** Serves a request of the other side. `params` is decoded, and the result is in its JSON form. */
  serve(method: string, params: unknown): Promise<unknown>;
  /** Makes a call on an object of the other side. */
  call(target: string, method: string, args: unknown[]): unknown;
  onViolation(violation: ProtocolViolation): void;
}

interface Pending {
  method: string;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

function rpcErrorOf(error: unknown): RpcError {
  const { message = error, code, field } = Object(error);
  const texts = Object.entries({ code, field }).filter(([, value]) => typeof value === "string");
  return { code: REFUSED, message: `${message}`.toWellFormed(), data: Object.fromEntries(texts) };
}

/** One end of a JSON-RPC conversation, in which both ends ask and answer in any order. */
export class Peer {
  loneSurrogates = false;
  readonly #options: PeerOptions;
  readonly #reader = new MessageReader();
  readonly #pending = new Map<unknown, Pending>();
  readonly #shared = new Map<string, object>();
  readonly #adopted = new WeakMap<object, string>();
  readonly #outbox: Buffer[] = [];
  #lastId = 0;
  #closedBy: Error | undefined;

  constructor(options: PeerOptions) {
    this.#options = options;
    options.input.on("data", (chunk: Buffer) => {
      try {
        if (!this.#closedBy) for (const message of this.#reader.read(chunk)) this.#receive(message);
      } catch (error) {
        if (!(error instanceof ProtocolViolation)) throw error;
        options.onViolation(error);
      }
    });
  }

  get isWaiting(): boolean {
    return this.#pending.size > 0;
  }

  get unfinishedBytes(): number {
    return this.#reader.unfinishedBytes;
  }

  /** With `share`, an object with methods is sent as something that the other side can call. */
  encode(value: unknown, { share = false } = {}): unknown {
    const encoding: Encoding = { loneSurrogates: this.loneSurrogates };
    if (share) {
      encoding.share = (object) => {
        const id = `${++this.#lastId}`;
        this.#shared.set(id, object);
        return id;
      };
    }
    return encode(value, encoding);
  }

  /** The other side's id of one of its objects. */
  idOf(standIn: unknown): string | undefined {
    return this.#adopted.get(standIn as object);
  }

  forgetShared(): void {
    this.#shared.clear();
  }

  /** `params` is in its JSON form. The result is decoded. */
  request(method: string, params: object): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#closedBy) throw this.#closedBy;
      const id = ++this.#lastId;
      this.#send({ id, method, params });
      this.#pending.set(id, { method, resolve, reject });
    });
  }

  /** Serves a `call` request. */
  callShared(params: unknown): unknown {
    const parsed = callSchema.safeParse(params);
    if (!parsed.success) throw new TypeError(`Bad params of call: ${firstIssue(parsed.error)}`);
    const { target, method, args } = parsed.data;
    const object = this.#shared.get(target);
    const member: unknown = object && Reflect.get(object, method);
    if (typeof member === "function") return Reflect.apply(member, object, args);
    throw new TypeError(`There is no object ${show(target)} with a method ${show(method)}`);
  }

  /** Rejects every request with `error`, those still to come too. */
  close(error: Error): void {
    this.#closedBy ??= error;
    for (const { reject } of this.#pending.values()) reject(this.#closedBy);
    this.#pending.clear();
  }

  #send(message: object): void {
    const line = JSON.stringify({ jsonrpc: "2.0", ...message });
    if (Buffer.byteLength(line) > MESSAGE_BYTES) {
      throw new Uncarriable(`a message over ${MESSAGE_BYTES} bytes`);
    }
    if (this.#outbox.push(Buffer.from(`${line}\n`)) === 1) process.nextTick(() => this.#flush());
  }

  /** Calls that were made together arrive together, so that a race has its best chance to show. */
  #flush(): void {
    const bytes = Buffer.concat(this.#outbox.splice(0));
    if (!this.#closedBy) this.#options.output.write(bytes);
  }

  #decode(json: unknown): unknown {
    return decode(json, (id, methods, properties) => {
      const calls = methods.map((method) => [
        method,
        (...args: unknown[]) => this.#options.call(id, method, args),
      ]);
      // With a `then`, a promise would take the stand-in for another promise.
      const { then: _, ...standIn } = { ...properties, ...Object.fromEntries(calls) };
      this.#adopted.set(standIn, id);
      return standIn;
    });
  }

  #receive(message: Message): void {
    if ("method" in message) {
      void this.#answer(message, this.#decode(message.params));
      return;
    }
    const pending = this.#pending.get(message.id);
    if ("error" in message && NOT_UNDERSTOOD.includes(message.error.code)) {
      const what = pending ? `the request "${pending.method}"` : "a request";
      throw new ProtocolViolation(`did not understand ${what}: ${show(message.error.message)}`);
    }
    if (!pending) {
      throw new ProtocolViolation(`answered no open request, or one twice: ${show(message)}`);
    }
    if ("error" in message) pending.reject(this.#errorFrom(message.error));
    else pending.resolve(this.#decode(message.result));
    this.#pending.delete(message.id);
  }

  #errorFrom({ message, data }: RpcError): Error {
    const { code, field } = Object(data);
    // This process's stack would say nothing about where the error came from.
    return Object.assign(new Error(message), { stack: "" }, code && { code }, field && { field });
  }

  async #answer({ id, method }: RpcRequest, params: unknown): Promise<void> {
    if (id === undefined) return;
    try {
      this.#send({ id, result: await this.#options.serve(method, params) });
    } catch (error) {
      this.#send({ id, error: rpcErrorOf(error) });
    }
  }
}
