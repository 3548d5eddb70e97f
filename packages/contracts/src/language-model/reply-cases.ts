import type { CaseDefinition } from "@portproof/kit";
import { connect } from "./connect.js";
import type { Exchange } from "./exchange.js";
import type { ReplyTable } from "./replies.js";
import type { LanguageModelShape, ModelCheck, ModelNeed } from "./shape.js";
import type { ModelReply } from "./wire.js";

export type ModelCase = CaseDefinition<LanguageModelShape>;
export type Judge = (exchange: Exchange, t: ModelCheck) => void;

/** Plays one reply to both methods. */
export function replyCase(reply: ModelReply, judge: Judge, needs: ModelNeed[] = []): ModelCase {
  return {
    needs,
    async check(t) {
      for (const exchange of await (await connect(t)).askBoth({ reply })) judge(exchange, t);
    },
  };
}

export function casesOf({ any, gateway }: ReplyTable, judge: Judge): Record<string, ModelCase> {
  return Object.fromEntries([
    ...Object.entries(any).map(([name, reply]) => [name, replyCase(reply, judge)]),
    ...Object.entries(gateway).map(([name, reply]) => [name, replyCase(reply, judge, ["gateway"])]),
  ]);
}
