import { performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { type CaseDefinition, rule, showError } from "@portproof/kit";
import { jsonReply, type ScriptedReply, type SentRequest } from "../scripted-server/index.js";
import {
  asQueries,
  embed,
  embedAlone,
  expectAgreement,
  expectOrderOf,
  vectorsFor,
} from "./checks.js";
import { answer, isOllama, withService } from "./service.js";
import type { EmbeddingCapabilities, EmbeddingShape } from "./shape.js";
import { UNRELATED } from "./texts.js";

/** After this the service is sound again, so that a client that retries does not wait for ever. */
const TROUBLE_MS = 1000;
const WORDS = "The scripted service refuses this request";

function troubled(
  mistake: string,
  reply: (sent: SentRequest, can: EmbeddingCapabilities) => ScriptedReply | Promise<ScriptedReply>,
  status?: number,
): CaseDefinition<EmbeddingShape> {
  return {
    mistake,
    async check(given) {
      const [served, server] = await withService(given);
      const sound = server.script;
      let differed = false;
      for (const t of given.capabilities.query ? [served, asQueries(served)] : [served]) {
        const texts = UNRELATED.slice(0, t === served ? 3 : 1);
        const expected = await embedAlone(t, await t.create(), texts);
        const embedder = await t.create();
        let until: number | undefined;
        server.script = async (sent) => {
          until ??= performance.now() + TROUBLE_MS;
          if (performance.now() > until) return sound(sent);
          const spoilt = await reply(sent, t.capabilities);
          differed ||= !isDeepStrictEqual(spoilt, await sound(sent));
          return spoilt;
        };
        const outcome = await t.attempt(() => embedder.embed([...texts]));
        server.script = sound;
        if (until === undefined) t.skip("The embedder sent nothing to `context.baseURL`.");
        if (!outcome.ok && status) {
          const { status: one, statusCode: other } = Object(outcome.error);
          const told = `${one} ${other} ${showError(outcome.error)}`;
          t.ok(told.includes(WORDS) || told.includes(`${status}`), "The error is the service's", {
            expected: `an error with the status ${status}, or with the words "${WORDS}"`,
            actual: showError(outcome.error),
          });
        }
        const vectors = outcome.ok
          ? vectorsFor(t, texts, outcome.value)
          : await embed(t, embedder, texts);
        expectAgreement(t, texts, [vectors, expected], "Each text gets its own vector");
      }
      if (!differed) given.unsupported("requests whose answer can go wrong in this way");
    },
  };
}

function refused(status: number): CaseDefinition<EmbeddingShape> {
  const reply = ({ path }: SentRequest): ScriptedReply => {
    const error = isOllama(path) ? WORDS : { message: WORDS, code: status, status: "REFUSED" };
    return jsonReply({ error, message: WORDS, detail: WORDS }, status);
  };
  const mistake = "The status is not looked at, so the error's body is read as an answer.";
  return troubled(mistake, reply, status);
}

export const service = rule<EmbeddingShape>({
  id: "EMB-13",
  title: "whatever the service answers, a call gives the right vectors or the service's error",
  mistake: "The parts of a split batch are joined as they arrive, or only one vector of each.",
  since: 2,
  needs: ["serviceDims"],
  tags: ["large"],
  cases: {
    "batches-in-order": {
      async check(given) {
        const [t, server] = await withService(given);
        const sound = server.script;
        server.script = async (sent) => {
          const reply = await sound(sent);
          if (sent === server.requests[0]) await sleep(200);
          return reply;
        };
        // OpenAI takes 2,048, which is more than other vendors do.
        await expectOrderOf(t, 2051);
        if (server.requests.length === 0) t.skip("The embedder sent nothing to `context.baseURL`.");
      },
    },
    "answer-out-of-order": troubled(
      "Vectors are taken by their place in the answer. Each carries its `index`.",
      (sent, can) => answer(sent, can, (items) => items.toReversed()),
    ),
    "short-answer": troubled(
      "An answer with too few vectors is passed on. Count them, and throw.",
      (sent, can) => answer(sent, can, (items) => items.slice(0, -1)),
    ),
    "numbers-for-base64": troubled(
      "Base64 was asked for, and plain numbers are decoded as if they were base64.",
      (sent, can) =>
        answer(sent, can, (_, all) => all.map((embedding, index) => ({ index, embedding }))),
    ),
    "status-401": refused(401),
    "status-429": refused(429),
    "status-500": refused(500),
  },
});
