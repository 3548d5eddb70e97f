import { firstDifference } from "@portproof/kit";
import { METHODS } from "./answer.js";
import { connect } from "./connect.js";
import type { Exchange } from "./exchange.js";
import type { ModelCase } from "./reply-cases.js";
import type { ScriptedModel } from "./scripted-model.js";
import type { ModelCheck, ModelNeed } from "./shape.js";
import type { Json, WireRequest } from "./wire.js";

/** What came of one set of options. */
export interface Sent extends WireRequest {
  body: string;
  headers: Record<string, string>;
  /** The call failed, and nothing was sent. */
  refused: boolean;
  /** The body differs from that of a plain call. */
  changed: boolean;
  /** A warning is new beside those of a plain call, or holds `name`. */
  warned(name: string): boolean;
  /** An assertion that names the method. */
  demand(condition: unknown, promise: string, expected: string, actual: unknown): void;
}

export type Send = (options: Json, mayRefuse?: "may be refused") => Promise<Sent>;

const folded = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");

function sentOf(t: ModelCheck, { answer, traffic }: Exchange, plain: Exchange): Sent {
  const { body = "", headers = {} } = traffic.sent ?? {};
  const usual = plain.answer.warnings.map((warning) => JSON.stringify(warning));
  return {
    ...traffic.request,
    body,
    headers,
    refused: !traffic.sent && answer.errors.length > 0,
    changed: body !== plain.traffic.sent?.body,
    warned: (name) =>
      answer.warnings
        .map((warning) => JSON.stringify(warning))
        .some((words) => !usual.includes(words) || folded(words).includes(folded(name))),
    demand: (condition, promise, expected, actual) =>
      t.ok(condition, `${answer.method} ${promise}`, { expected, actual }),
  };
}

/** A case about what is sent. `judge` runs once for each method. */
export function requestCase(
  judge: (send: Send, scripted: ScriptedModel, t: ModelCheck) => Promise<void>,
  needs: ModelNeed[] = [],
): ModelCase {
  return {
    needs,
    async check(t) {
      const scripted = await connect(t);
      for (const method of METHODS) {
        const plain = await scripted.ask(method);
        const send: Send = async (options, mayRefuse) => {
          const exchange = await scripted.ask(method, { options });
          const sent = sentOf(t, exchange, plain);
          const accepted = exchange.traffic.sent || (mayRefuse && sent.refused);
          sent.demand(
            accepted,
            "sends a request",
            "a request",
            exchange.answer.faults[0] ?? "none",
          );
          return sent;
        };
        await judge(send, scripted, t);
      }
    },
  };
}

/** Whether `actual` has all that `expected` has. A provider is free to add fields and items. */
export function includes(actual: Json, expected: Json): boolean {
  if (Array.isArray(expected)) {
    const has = (item: unknown): boolean => actual.some((one: unknown) => includes(one, item));
    return Array.isArray(actual) && expected.every(has);
  }
  if (Object(expected) !== expected) return !firstDifference(actual, expected);
  return Object.entries(expected).every(([key, value]) => includes(actual?.[key], value));
}
