import { firstDifference, rule, show } from "@portproof/kit";
import { parsedOrUndefined } from "../scripted-server/index.js";
import {
  assistant,
  callPart,
  filePart,
  imageBytes,
  results,
  system,
  tools,
  user,
} from "./prompts.js";
import { OSLO, replyOf } from "./replies.js";
import type { ModelCase } from "./reply-cases.js";
import { requestCase, type Sent } from "./request-cases.js";
import { type LanguageModelShape, WIRE } from "./shape.js";
import type { Json } from "./wire.js";

/** Parts and neighbouring messages may be joined, so each text is sought after the one before. */
function hasTexts({ messages, demand }: Sent, prompt: Json[]): void {
  let [at, from] = [0, 0];
  for (const { role, content } of prompt) {
    const parts: Json[] = role === "system" ? [{ text: content }] : content;
    for (const { text } of parts.filter((part) => part.text)) {
      const placeIn = (index: number): number =>
        messages[index]?.role === role ? (messages[index]?.text.indexOf(text, from) ?? -1) : -1;
      while (at < messages.length && placeIn(at) < 0) [at, from] = [at + 1, 0];
      demand(
        at < messages.length,
        `sends each ${role} text unchanged, in order and under its role`,
        show(text),
        messages.map((message) => `${message.role}: ${message.text}`),
      );
      from = placeIn(at) + text.length;
    }
  }
}

function promptCase(prompt: () => Json[]): ModelCase {
  return requestCase(async (send) => hasTexts(await send({ prompt: prompt() }), prompt()));
}

const ODD = ' \t"Så" \\n 東京 🦀 <b>&amp; $& {{x}}\r\nend \n';

export const texts = rule<LanguageModelShape>({
  id: "LLM-02",
  title: "every text of the prompt is sent unchanged, in order and under its role",
  mistake: "Only the first part of a message, or the last system message, is converted.",
  needs: [WIRE],
  cases: {
    roles: promptCase(() => [system("Be brief."), user("One?"), assistant("Two."), user("Three?")]),
    "several-parts": promptCase(() => [
      user("One", "Two"),
      assistant("Three", "Four"),
      user("Five"),
    ]),
    "one-role-twice": promptCase(() => [
      system("Be brief."),
      system("Be kind."),
      user("Again"),
      user("Again"),
    ]),
    "odd-text": promptCase(() => [system(`S${ODD}.`), user(ODD), assistant(`A${ODD}.`), user("0")]),
  },
});

function holds(value: unknown, wanted: unknown): boolean {
  if (!firstDifference(value, wanted)) return true;
  return (
    Object(value) === value && Object.values(value as object).some((one) => holds(one, wanted))
  );
}

/** A provider may wrap a result, or put words of its own around an error. */
function carries(sent: string, { type, value }: Json): boolean {
  if (type === "execution-denied") return sent !== "";
  if (type === "content") return value.every(({ text }: Json) => sent.includes(text));
  if (type === "json") return holds(parsedOrUndefined(sent), value);
  return sent.includes(type === "error-json" ? value.reason : value);
}

function historyCase(outputs: Json[], beside: string[] = [], input?: object): ModelCase {
  return requestCase(async (send, { version, wire }, t) => {
    if (version === "v2" && outputs[0].type === "execution-denied") t.unsupported("v3 or later");
    const calls = outputs.map((_, at) => callPart(`call_${at}`, input ?? { city: `"Oslo" ${at}` }));
    const prompt = [user("Weather?"), assistant(...beside, ...calls), results(calls, outputs)];
    const sent = await send({ prompt: structuredClone(prompt), tools: tools() });
    const { messages, demand } = sent;
    const idOf = (id: string | undefined): object => (wire?.callIds ? { id } : {});
    const made = messages
      .flatMap((message) => (message.role === "assistant" && message.calls) || [])
      .map(({ id, name, input }) => ({ ...idOf(id), name, input }));
    const due = calls.map(({ toolCallId, toolName: name, input }) => ({
      ...idOf(toolCallId),
      name,
      input,
    }));
    demand(!firstDifference(made, due), "sends each earlier call as it was made", show(due), made);
    hasTexts(sent, prompt);
    const answers = messages.filter(({ role }) => role === "tool");
    for (const [at, output] of outputs.entries()) {
      const answer = wire?.callIds
        ? answers.find(({ callId }) => callId === `call_${at}`)
        : answers[at];
      demand(
        answer && carries(answer.text, output),
        `sends a result of type ${output.type} under its call's id`,
        `${show(output)} under call_${at}`,
        answers.map(({ callId, text }) => ({ callId, text })),
      );
    }
  });
}

const said = (value: string): Json => ({ type: "text", value });
const json = (value: unknown): Json => ({ type: "json", value });
const sunny = said("Sunny all day");

export const history = rule<LanguageModelShape>({
  id: "LLM-03",
  title: "earlier tool calls are sent, each with its result",
  mistake: "Only one call or one kind of result is converted, or an input is encoded twice.",
  needs: [WIRE],
  cases: {
    "one-call": historyCase([sunny]),
    "several-calls": historyCase([sunny, said("Rain"), said("Fog")]),
    "text-beside": historyCase([sunny], ["Let me look."]),
    "no-arguments": historyCase([sunny], [], {}),
    "json-result": historyCase([json({ high: 21, wind: [3, 5] })]),
    "zero-result": historyCase([json(0)]),
    "false-result": historyCase([json(false)]),
    "error-text": historyCase([{ type: "error-text", value: "No such city" }]),
    "error-json": historyCase([{ type: "error-json", value: { reason: "No such city" } }]),
    "content-result": historyCase([
      { type: "content", value: ["Sunny", "then rain"].map((text) => ({ type: "text", text })) },
    ]),
    denied: historyCase([{ type: "execution-denied", reason: "The user said no" }]),
    "round-trip": requestCase(async (send, scripted, t) => {
      if (!scripted.wire?.callIds) t.unsupported("a dialect whose calls have ids");
      const { parts } = (await scripted.ask("doStream", { reply: replyOf(OSLO) })).answer;
      const given = parts.find(({ type }) => type === "tool-call");
      if (!given) t.skip("no call came back that could be sent again: see LLM-11");
      const calls = [
        {
          ...callPart(given.toolCallId, { city: "Oslo" }),
          providerOptions: given.providerMetadata,
        },
      ];
      const prompt = [user("Weather?"), assistant(...calls), results(calls, [sunny])];
      const { messages, demand } = await send({ prompt, tools: tools() });
      const ids = messages.flatMap(({ callId, calls = [] }) => callId ?? calls.map(({ id }) => id));
      const promise = "sends a call that it gave, and its result, under the server's own id";
      demand(ids.join() === "call_a,call_a", promise, "call_a for both", ids);
    }),
  },
});

const base64Of = (bytes: Uint8Array): string => Buffer.from(bytes).toString("base64");

function fileCase(mediaType: string, bytes: Uint8Array): ModelCase {
  return requestCase(async (send, { version }) => {
    const prompt = [user("What is this?", filePart(version, mediaType, bytes))];
    const { body, refused, warned, demand } = await send({ prompt }, "may be refused");
    const isSent = [base64Of(bytes), Buffer.from(bytes).toString()].some((one) =>
      body.includes(one),
    );
    const promise = `sends a file of type ${mediaType}, warns of it or refuses it`;
    demand(
      isSent || refused || warned("file"),
      promise,
      "its content, a warning or an error",
      body,
    );
  });
}

function imageCase(data: () => Uint8Array | string, mediaType = "image/png"): ModelCase {
  return requestCase(
    async (send, { version }) => {
      const image = data();
      const base64 = typeof image === "string" ? image : base64Of(image);
      const prompt = [user("What is this?", filePart(version, mediaType, image), "Be brief.")];
      const sent = await send({ prompt });
      const images = sent.messages.flatMap((message) => message.images ?? []);
      const [first] = images;
      sent.demand(
        images.length === 1 &&
          first?.base64 === base64 &&
          (first.mediaType ?? mediaType) === mediaType,
        "sends an image whole, with its media type",
        show([{ mediaType, base64 }]),
        images,
      );
      hasTexts(sent, prompt);
    },
    ["images"],
  );
}

const JPEG_START = Uint8Array.of(0xff, 0xd8, 0xff, 0xe0, 0x00, 0x10, 0x4a, 0x46, 0x49, 0x46);

export const files = rule<LanguageModelShape>({
  id: "LLM-04",
  title: "a file is sent, warned of or refused, and an image arrives whole",
  mistake: "Parts other than text are filtered out, or only one form of a file's data is handled.",
  needs: [WIRE],
  cases: {
    "any-image": fileCase("image/png", imageBytes(48)),
    pdf: fileCase("application/pdf", new TextEncoder().encode("%PDF-1.4 tide tables")),
    "unknown-type": fileCase("application/x-chart", new TextEncoder().encode("depth soundings")),
    base64: imageCase(() => base64Of(JPEG_START), "image/jpeg"),
    megabyte: imageCase(() => imageBytes(2 ** 20)),
    view: imageCase(() => Uint8Array.of(1, 2, 3, ...imageBytes(60), 4).subarray(3, 63)),
  },
});
