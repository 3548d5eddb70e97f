import { setImmediate } from "node:timers";
import { setImmediate as nextTurn } from "node:timers/promises";
import { rule } from "@portproof/kit";
import { forever, type HttpReply } from "../scripted-server/index.js";
import { METHODS, type Method } from "./answer.js";
import { connect } from "./connect.js";
import type { Exchange } from "./exchange.js";
import { text } from "./replies.js";
import type { Scenario, ScriptedModel } from "./scripted-model.js";
import { type LanguageModelShape, type ModelCheck, WIRE } from "./shape.js";
import { signal } from "./signal.js";
import type { Json } from "./wire.js";

const UNFINISHED = { events: text(...Array(6).fill("The tide turns at noon. ")) };

const MOST_STEPS = 24;

export const heldOpen = (http: HttpReply): HttpReply => ({
  ...http,
  pieces: [...http.pieces, forever],
});

function endsAsAborted(t: ModelCheck, { answer }: Exchange): void {
  const { method, errors, faults, finish } = answer;
  const aborted = errors.some((error: Json) => error?.name === "AbortError");
  const evidence = { expected: "an AbortError", actual: faults[0] ?? { finish } };
  t.ok(aborted, `${method} ends with an AbortError when it is aborted`, evidence);
}

async function hangsUp(t: ModelCheck, scripted: ScriptedModel, promise: string): Promise<void> {
  const request = scripted.server.requests.at(-1);
  t.ok(request && (await scripted.soon(request.abandoned)), promise);
}

/** `scenario` is given the function that aborts the call, and the server never ends its reply. */
async function abortIn(
  t: ModelCheck,
  method: Method,
  scenario: (abort: () => void) => Scenario,
): Promise<void> {
  const scripted = await connect(t);
  const controller = new AbortController();
  const aborted = signal();
  const abort = (): void => {
    controller.abort();
    aborted.fire();
  };
  const call = scripted.ask(method, {
    ...scenario(abort),
    options: { abortSignal: controller.signal },
  });
  // A provider that holds its text back is aborted all the same.
  if (!(await scripted.soon(Promise.race([aborted.fired, call])))) abort();
  t.ok(await scripted.soon(call), `${method} ends when it is aborted`);
  endsAsAborted(t, await call);
  await hangsUp(t, scripted, `${method} closes its request when it is aborted`);
}

/** A stream that has given some text and is idle, as it is between two tokens. */
async function idleStream(
  t: ModelCheck,
  scripted: ScriptedModel,
  abortSignal?: AbortSignal,
): Promise<{ cancel(): void; ended: Promise<unknown> }> {
  const [gotText, allSent] = [signal(), signal()];
  let reader: ReadableStreamDefaultReader | undefined;
  const ended = scripted.ask("doStream", {
    reply: UNFINISHED,
    options: { abortSignal },
    deliver: (http) => heldOpen({ ...http, pieces: [...http.pieces, async () => allSent.fire()] }),
    onPart(part, from) {
      reader = from;
      if (part.type === "text-delta") gotText.fire();
    },
  });
  if (!(await scripted.soon(Promise.race([Promise.all([gotText.fired, allSent.fired]), ended])))) {
    t.skip("no text came while the stream was open: see LLM-08");
  }
  await nextTurn();
  return { cancel: () => void reader?.cancel(abortSignal?.reason).catch(() => {}), ended };
}

/**
 * `ai` 7 answers an abort with a cancel, which races it through the provider's streams. So the
 * cancel starts after each number of steps in turn. The engine reports what is left unhandled.
 */
async function abortAndCancel(t: ModelCheck): Promise<void> {
  const scripted = await connect(t);
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const controller = new AbortController();
    const { cancel, ended } = await idleStream(t, scripted, controller.signal);
    controller.abort();
    for (let step = 0; step < steps; step++) await undefined;
    cancel();
    t.ok(await scripted.soon(ended), "doStream ends when it is aborted and cancelled at once");
  }
  await nextTurn();
}

export const aborts = rule<LanguageModelShape>({
  id: "LLM-18",
  title: "an abort or a cancel ends the call, and closes its request",
  mistake: "abortSignal is not passed to fetch, or its error is wrapped in another.",
  cases: {
    async beforehand(t) {
      const scripted = await connect(t);
      for (const method of METHODS) {
        const exchange = await scripted.ask(method, {
          options: { abortSignal: AbortSignal.abort() },
        });
        t.equal(
          scripted.server.requests.length,
          0,
          `${method} sends no request once it is aborted`,
        );
        endsAsAborted(t, exchange);
      }
    },
    "while-waiting": {
      needs: [WIRE],
      async check(t) {
        for (const method of METHODS) {
          await abortIn(t, method, (abort) => ({
            deliver() {
              setImmediate(abort);
              return forever();
            },
          }));
        }
      },
    },
    "mid-stream": {
      needs: [WIRE],
      check: (t) =>
        abortIn(t, "doStream", (abort) => ({
          reply: UNFINISHED,
          deliver: heldOpen,
          onPart: ({ type }) => type === "text-delta" && abort(),
        })),
    },
    cancel: {
      needs: [WIRE],
      mistake: "The stream has no cancel, so the server goes on generating what nobody reads.",
      async check(t) {
        const scripted = await connect(t);
        (await idleStream(t, scripted)).cancel();
        await hangsUp(t, scripted, "doStream closes its request when its stream is cancelled");
      },
    },
    "abort-and-cancel": {
      needs: [WIRE],
      mistake: "The stream's cancel does not return that of its source, which the abort made fail.",
      check: abortAndCancel,
    },
  },
});
