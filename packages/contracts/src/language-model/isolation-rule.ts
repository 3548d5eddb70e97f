import { setImmediate as nextTurn } from "node:timers/promises";
import { rule } from "@portproof/kit";
import type { HttpReply } from "../scripted-server/index.js";
import { heldOpen } from "./abort-rule.js";
import { answerOf, METHODS } from "./answer.js";
import { connect } from "./connect.js";
import { Exchange } from "./exchange.js";
import { system, tools, user } from "./prompts.js";
import { CUT_SHORT, HELLO, LIMA_IN_PIECES, OSLO_IN_PIECES, replyOf, text } from "./replies.js";
import type { ModelCase } from "./reply-cases.js";
import type { Scenario, ScriptedModel } from "./scripted-model.js";
import { type LanguageModelShape, type ModelCheck, WIRE } from "./shape.js";
import { signal } from "./signal.js";
import type { ModelReply } from "./wire.js";

const ABOUT_OSLO = replyOf(text("North ", "it ", "is."), OSLO_IN_PIECES);
const ABOUT_LIMA = replyOf(text("South ", "and ", "west."), LIMA_IN_PIECES);

/** Whatever became of the first stream, the next ones are as their replies. */
function afterwards(first: (scripted: ScriptedModel) => Promise<unknown>): ModelCase {
  return {
    async check(t) {
      const scripted = await connect(t);
      await first(scripted);
      const next =
        (await scripted.attempt("doStream", { reply: ABOUT_LIMA })) ??
        (await scripted.ask("doStream", { reply: HELLO }));
      next.givesContent();
    },
  };
}

function afterReset(events: ModelReply["events"]): ModelCase {
  // Half an event is left over, for a parser that keeps it.
  const deliver = (http: HttpReply): HttpReply => ({
    ...http,
    pieces: [...http.pieces, String(http.pieces.at(-1)).slice(0, 20)],
    reset: true,
  });
  return afterwards((scripted) => scripted.ask("doStream", { reply: { events }, deliver }));
}

function afterAbort(events: ModelReply["events"]): ModelCase {
  return afterwards(async (scripted) => {
    const controller = new AbortController();
    const scenario: Scenario = {
      reply: { events },
      options: { tools: tools(), abortSignal: controller.signal },
      deliver: (http) =>
        heldOpen({
          ...http,
          pieces: [...http.pieces, () => nextTurn().then(() => controller.abort())],
        }),
    };
    // One that ignores the abort goes on waiting, and the next call must work all the same.
    const call = scripted.ask("doStream", scenario);
    const aborted = new Promise((resolve) => controller.signal.addEventListener("abort", resolve));
    await Promise.race([call, aborted.then(() => nextTurn())]);
  });
}

async function atOnce(t: ModelCheck): Promise<void> {
  const scripted = await connect(t);
  const replies = { Oslo: ABOUT_OSLO, Lima: ABOUT_LIMA };
  for (const method of METHODS) {
    await scripted.ask(method, { reply: ABOUT_OSLO });
    const bothArrived = signal();
    const waiting = scripted.server.requests.length + 2;
    scripted.server.script = async (sent) => {
      if (scripted.server.requests.length >= waiting) bothArrived.fire();
      await scripted.soon(bothArrived.fired);
      const http = scripted.spell(
        sent.body.includes("In Oslo") ? replies.Oslo : replies.Lima,
        sent,
      ) as HttpReply;
      return { ...http, pieces: http.pieces.flatMap((piece) => [piece, () => nextTurn()]) };
    };
    const calls = Object.entries(replies).map(async ([city, reply]) => {
      const options = { prompt: [user(`In ${city}?`)], tools: tools() };
      return new Exchange(t, await answerOf(t, scripted.model, method, options), reply);
    });
    for (const exchange of await Promise.all(calls)) exchange.givesContent();
  }
}

export const isolation = rule<LanguageModelShape>({
  id: "LLM-19",
  title: "calls on one model share nothing",
  mistake: "What belongs to one call is kept on the model, or in the module.",
  cases: {
    "at-once": { needs: [WIRE], check: atOnce },
    "after-success": afterwards(
      async (scripted) =>
        (await scripted.attempt("doStream", { reply: ABOUT_OSLO })) ?? scripted.ask("doStream"),
    ),
    "after-a-reset-in-text": afterReset(HELLO.events),
    "after-a-reset-in-a-call": afterReset(CUT_SHORT),
    "after-an-abort-in-text": afterAbort(HELLO.events),
    "after-an-abort-in-a-call": afterAbort(CUT_SHORT),
    requests: {
      needs: [WIRE],
      async check(t) {
        const scripted = await connect(t);
        for (const method of METHODS) {
          const plain = async (): Promise<object> => {
            const { answer, traffic } = await scripted.ask(method);
            const header = traffic.sent?.headers["x-tenant"];
            return { ...traffic.request, header, warnings: answer.warnings.length };
          };
          const before = await plain();
          const prompt = [system("Be brief."), user("For one tenant only")];
          const headers = { "x-tenant": "acme" };
          await scripted.ask(method, {
            options: { prompt, headers, tools: tools(), temperature: 0.35, topK: 17 },
          });
          t.equal(await plain(), before, `${method} keeps nothing of an earlier call`);
        }
      },
    },
  },
});
