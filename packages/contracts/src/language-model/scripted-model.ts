import { setTimeout as sleep } from "node:timers/promises";
import { showError } from "@portproof/kit";
import {
  type HttpReply,
  jsonReply,
  type ScriptedReply,
  type ScriptedServer,
  type SentRequest,
  startScriptedServer,
} from "../scripted-server/index.js";
import { answerOf, METHODS, type Method, type PartListener } from "./answer.js";
import { anthropicMessages } from "./dialects/anthropic-messages.js";
import { openaiChat } from "./dialects/openai-chat.js";
import { Exchange, noTraffic } from "./exchange.js";
import { framed, type SseStyle } from "./framing.js";
import { tools, user } from "./prompts.js";
import { HELLO } from "./replies.js";
import type { LanguageModel, ModelCheck, Version } from "./shape.js";
import type { Json, ModelReply, ModelWire } from "./wire.js";

export const API_KEY = "sk-dummy-4f9c2e7b81d05a36";

/** One call, and what the server does about it. */
export interface Scenario {
  /** A greeting by default. */
  reply?: ModelReply;
  /** The call's options. The prompt is a greeting by default. */
  options?: Json;
  style?: SseStyle;
  /** Replaces or reworks the spelled reply. */
  deliver?(reply: HttpReply, sent: SentRequest): ScriptedReply | Promise<ScriptedReply>;
  onPart?: PartListener;
}

const WIRES = { "openai-chat": openaiChat, "anthropic-messages": anthropicMessages };
const TICK_MS = 5;

/** The model under test, with the server that it talks to. */
export class ScriptedModel {
  readonly model: LanguageModel;
  readonly version: Version;
  readonly server: ScriptedServer;
  /** Absent where the dialect is `none`. */
  readonly wire: ModelWire | undefined;
  readonly #t: ModelCheck;

  private constructor(t: ModelCheck, model: LanguageModel, server: ScriptedServer) {
    this.#t = t;
    this.model = model;
    this.version = model.specificationVersion;
    this.server = server;
    this.wire = t.fixture.wire ?? Reflect.get(WIRES, t.capabilities.dialect);
  }

  /** Only for the first call of a run. Cases use `connect`, which guards against a real service. */
  static async unguarded(t: ModelCheck): Promise<ScriptedModel> {
    const server = await startScriptedServer(() => jsonReply({}, 404));
    t.defer(server.close);
    const { baseURL, fetch } = server;
    return new ScriptedModel(t, await t.create({ baseURL, apiKey: API_KEY, fetch }), server);
  }

  /** Makes one call and reads its answer to the end. Gives nothing for a reply that cannot be sent. */
  async attempt(method: Method, scenario: Scenario = {}): Promise<Exchange | undefined> {
    const { reply = HELLO, onPart } = scenario;
    const traffic = noTraffic();
    let spelled = true;
    let thrown: { error: unknown } | undefined;
    if (!(await this.#canSend(scenario))) return undefined;
    this.server.script = async (sent) => {
      try {
        Object.assign(traffic, { sent, request: this.wire?.read(sent.json ?? {}) });
        const http = this.spell(reply, sent, scenario.style);
        spelled = http !== undefined;
        const served = http && (await (scenario.deliver?.(http, sent) ?? http));
        if (served !== "drop") traffic.served = served;
        return served ?? jsonReply({}, 400);
      } catch (error) {
        thrown = { error };
        return jsonReply({}, 400);
      }
    };
    const offered = reply.events.some(({ type }) => type === "call") && { tools: tools() };
    // Completed in place, so that a case can see what the provider did to it.
    const options = scenario.options ?? { ...offered };
    options.prompt ??= [user("Hello there")];
    const answer = await answerOf(this.#t, this.model, method, options, onPart);
    if (thrown) throw new Error(`The fixture's amend or wire threw ${showError(thrown.error)}`);
    return spelled ? new Exchange(this.#t, answer, reply, traffic) : undefined;
  }

  async ask(method: Method, scenario?: Scenario): Promise<Exchange> {
    return (await this.attempt(method, scenario)) ?? this.unsupported();
  }

  /** By each method for which the reply can be sent. */
  async askBoth(scenario: Scenario = {}): Promise<Exchange[]> {
    const exchanges: Exchange[] = [];
    for (const method of METHODS) {
      const exchange = await this.attempt(method, scenario);
      if (exchange) exchanges.push(exchange);
    }
    return exchanges.length > 0 ? exchanges : this.unsupported();
  }

  /** The request decides whether the reply is streamed: `doGenerate` may ask for a stream. */
  spell(reply: ModelReply, sent: SentRequest, style: SseStyle = {}): HttpReply | undefined {
    const wire = this.wire as ModelWire;
    const body: Json = sent.json ?? {};
    if (!wire.read(body).stream) {
      const whole = reply.finish && wire.whole(reply);
      return whole ? jsonReply(this.#amended(whole)) : undefined;
    }
    const events = wire.stream(reply);
    const withheld = this.#t.capabilities.usageOnRequest && !body.stream_options?.include_usage;
    const respelled = (event: Json): unknown =>
      this.#amended(withheld && event.usage ? { ...event, usage: undefined } : event);
    return events && framed(events.map(respelled), wire, style);
  }

  httpError(status: number, message: string): HttpReply {
    return jsonReply(this.#amended(this.wire?.error(message)), status);
  }

  /**
   * Whether `event` happens within a tenth of the time limit. It counts short sleeps, so that a
   * machine that stalls the whole process does not use the time up.
   */
  async soon(event: Promise<unknown>): Promise<boolean> {
    const happened = event.then(() => true);
    for (let left = this.#t.timeoutMs / 10; left > 0; left -= TICK_MS) {
      if (await Promise.race([happened, sleep(TICK_MS, false)])) return true;
    }
    return false;
  }

  unsupported(): never {
    return this.#t.unsupported(`${this.wire ? "a dialect" : "a play"} that can give this reply`);
  }

  async #canSend({ reply, style, deliver }: Scenario): Promise<boolean> {
    const { wire } = this;
    if (wire) {
      const hasHabit = !reply?.habit || wire.habits?.includes(reply.habit);
      return Boolean(hasHabit) && (!style || wire.framing === "sse");
    }
    const { fixture } = this.#t;
    if (style || deliver || reply?.habit) return false;
    return fixture.play ? fixture.play(reply ?? HELLO, this.#t.unwrap(this.model)) : !reply;
  }

  #amended(json: unknown): unknown {
    const { fixture } = this.#t;
    if (!fixture.amend || typeof json !== "object") return json;
    const copy = structuredClone(json);
    return fixture.amend(copy) ?? copy;
  }
}
