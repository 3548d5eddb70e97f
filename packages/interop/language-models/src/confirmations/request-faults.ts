import type { App } from "./app.js";
import { type Fault, fault, HELLO } from "./fault.js";
import type { Json } from "./server.js";

/** The request went out without what `isSent` looks for, and nothing told the application. */
async function lostInSilence(
  app: App,
  options: Json,
  isSent: (body: Json) => unknown,
): Promise<boolean> {
  const { body, warnings } = await app.stream(HELLO, options);
  return body !== undefined && !isSent(body) && warnings.length === 0;
}

const holds =
  (text: string) =>
  (body: Json): boolean =>
    JSON.stringify(body).includes(text);

function afterACall(output: object): object {
  const call = { toolCallId: "c1", toolName: "weather" };
  return {
    messages: [
      { role: "user", content: "Weather?" },
      { role: "assistant", content: [{ type: "tool-call", ...call, input: {} }] },
      { role: "tool", content: [{ type: "tool-result", ...call, output }] },
    ],
  };
}

function withFile(mediaType: string, text: string): object {
  const file = { type: "file", mediaType, data: new Uint8Array(Buffer.from(text, "latin1")) };
  return { messages: [{ role: "user", content: [{ type: "text", text: "Look" }, file] }] };
}

const PNG = "\x89PNG\r\n\x1a\n0000";

function ignoredSetting(
  id: string,
  name: string,
  value: unknown,
  chat: string,
  ollama = chat,
): Fault {
  return fault(
    `05/${id}`,
    `\`${name}\` is not sent where the server reads it, and brings no warning.`,
    (app) =>
      lostInSilence(app, { [name]: value }, (body) =>
        app.format === "chat" ? body[chat] : body.options?.[ollama],
      ),
  );
}

export const requestFaults: Fault[] = [
  fault("03/content-result", "A tool result of type `content` is sent without its text.", (app) =>
    lostInSilence(
      app,
      afterACall({ type: "content", value: [{ type: "text", text: "Sunny" }] }),
      holds("Sunny"),
    ),
  ),
  fault("03/denied", "A denied call is sent with an empty result.", (app) =>
    lostInSilence(
      app,
      afterACall({ type: "execution-denied", reason: "No" }),
      (body) => body.messages.at(-1).content,
    ),
  ),
  fault("04/any-image", "An image is left out, with no warning.", (app) =>
    lostInSilence(app, withFile("image/png", PNG), holds("iVBORw0KGg")),
  ),
  fault("04/pdf 04/unknown-type", "A file that is no image is left out, with no warning.", (app) =>
    lostInSilence(app, withFile("application/pdf", "%PDF-1.4"), holds("JVBERi0xLj")),
  ),
  fault(
    "04/megabyte 04/view",
    "An image given as bytes throws a TypeError.",
    async (app) =>
      (await app.generate(HELLO, withFile("image/png", PNG))).errors[0] instanceof TypeError,
  ),
  ignoredSetting("max-output-tokens", "maxOutputTokens", 9, "max_tokens", "num_predict"),
  ignoredSetting("temperature", "temperature", 0.5, "temperature"),
  ignoredSetting("top-p", "topP", 0.5, "top_p"),
  ignoredSetting("top-k", "topK", 5, "top_k"),
  ignoredSetting("stop-sequences", "stopSequences", ["END"], "stop"),
  fault("05/seed", "`seed` is not sent, and brings no warning.", (app) =>
    lostInSilence(app, { seed: 4242 }, holds("4242")),
  ),
  fault(
    "05/json-schema",
    "The schema of a structured output is not sent, and brings no warning.",
    (app) => {
      const schema = app.ai.jsonSchema({
        type: "object",
        properties: { harbour: { type: "string" } },
      });
      const name = app.version === "v2" ? "experimental_output" : "output";
      return lostInSilence(
        app,
        { [name]: app.ai.Output.object({ schema }), tools: {} },
        holds("harbour"),
      );
    },
  ),
  fault("05/reasoning", "The option `reasoning` is ignored, with no warning.", async (app) => {
    const plain = JSON.stringify((await app.stream(HELLO)).body);
    return lostInSilence(app, { reasoning: "high" }, (body) => JSON.stringify(body) !== plain);
  }),
  fault("05/headers", "The call's `headers` are not sent.", async (app) => {
    const [request] = (await app.generate(HELLO, { headers: { "x-trace": "1" } })).requests;
    return request && !request.headers["x-trace"];
  }),
  fault(
    "06/none 06/required 06/named",
    "`toolChoice` has no effect, since Ollama has no such field, and brings no warning.",
    async (app) => {
      const choices = ["none", "required", { type: "tool", toolName: "weather" }];
      const lost = choices.map((toolChoice) =>
        lostInSilence(app, { toolChoice }, (body) => app.format === "chat" || !body.tools?.length),
      );
      return (await Promise.all(lost)).every(Boolean);
    },
  ),
  fault(
    "06/another-vendors",
    "Another vendor's built-in tool is left out, with no warning.",
    (app) => {
      const type = app.version === "v2" ? "provider-defined" : "provider";
      const sonar = {
        type,
        id: "elsewhere.sonar",
        name: "sonar",
        args: {},
        inputSchema: app.ai.jsonSchema({}),
      };
      return lostInSilence(app, { tools: { sonar } }, holds("sonar"));
    },
  ),
];
