import { firstDifference, show } from "@portproof/kit";
import { type HttpReply, parsedOrUndefined, type SentRequest } from "../scripted-server/index.js";
import type { Answer } from "./answer.js";
import { replayOf } from "./framing.js";
import type { ModelCheck } from "./shape.js";
import { contentOfReply, type ModelReply, type ToolCall, type WireRequest } from "./wire.js";

/** What the server saw of one call, and what it sent. */
export interface Traffic {
  sent?: SentRequest;
  request: WireRequest;
  served?: HttpReply;
}

export function noTraffic(): Traffic {
  return { request: { stream: false, messages: [], settings: {}, tools: [] } };
}

/** The runtime reads an empty input as `{}`. An input that is not JSON is kept as it is. */
export function parsedInput(input: unknown): unknown {
  return typeof input === "string" ? (parsedOrUndefined(input.trim() || "{}") ?? input) : input;
}

/** One call and its answer. Its assertions name the method, and show the bytes of the reply. */
export class Exchange {
  readonly answer: Answer;
  readonly reply: ModelReply;
  readonly traffic: Traffic;
  readonly #t: ModelCheck;

  constructor(t: ModelCheck, answer: Answer, reply: ModelReply, traffic = noTraffic()) {
    this.#t = t;
    this.answer = answer;
    this.reply = reply;
    this.traffic = traffic;
  }

  ok(condition: unknown, promise: string, expected: string, actual: unknown): void {
    const { served } = this.traffic;
    const reproduction = !condition && served ? replayOf(served) : undefined;
    const evidence = { expected, actual, reproduction };
    this.#t.ok(condition, `${this.answer.method} ${promise}`, evidence);
  }

  equal(actual: unknown, expected: unknown, promise: string): void {
    this.ok(!firstDifference(actual, expected), promise, show(expected), actual);
  }

  succeeds(): void {
    const { faults } = this.answer;
    this.ok(faults.length === 0, "succeeds when the server does", "no error", faults[0]);
  }

  givesText(kind: "text" | "reasoning" = "text"): void {
    const promise = `gives exactly the ${kind} that the server sent`;
    this.equal(this.answer[kind], contentOfReply(this.reply)[kind], promise);
  }

  /**
   * In any order, since a call may be given as soon as it is whole. An id may be added to, as by
   * a provider that makes its server's ids unique: LLM-03 sends one back.
   */
  givesCalls(): void {
    const sent = contentOfReply(this.reply).calls;
    const callIds = this.#t.fixture.wire?.callIds ?? true;
    const idOf = (id: string): object =>
      callIds ? { id: sent.find((one) => String(id).includes(one.id))?.id ?? id } : {};
    const comparable = (calls: ToolCall[]): unknown[] =>
      calls
        .map(({ id, name, input }) => ({ ...idOf(id), name, input: parsedInput(input) }))
        .sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
    const { calls } = this.answer;
    const due = comparable(sent);
    this.equal(comparable(calls), due, "gives each tool call once, as the server sent it");
    const ids = calls.map(({ id }) => id);
    this.ok(new Set(ids).size === ids.length, "gives each call its own id", "no id twice", ids);
  }

  givesContent(): void {
    this.succeeds();
    this.givesText();
    if (this.reply.events.some(({ type }) => type === "reasoning")) this.givesText("reasoning");
    this.givesCalls();
  }

  givesFinish(): void {
    const { finish } = this.answer;
    const due = this.reply.finish === "unheard-of" ? ["other", "unknown"] : [this.reply.finish];
    const promise = "gives the finish reason that the server's word stands for";
    this.ok(due.includes(finish as never), promise, show(due[0]), finish);
  }
}
