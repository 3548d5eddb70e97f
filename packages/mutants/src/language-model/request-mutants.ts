import type { Mutant } from "@portproof/kit";
import { mutant, type Shape, sending } from "./mutant.js";
import type { Json } from "./request.js";

const withRole = (role: string, messages: Json[]): Json[] =>
  messages.filter((one) => one.role === role);

/** Edits a copy of each part of the prompt. */
function convertingParts(edit: (part: Json) => Json): ReturnType<typeof sending> {
  const edited = (message: Json): Json =>
    message.role === "system" ? message : { ...message, content: message.content.flatMap(edit) };
  return (sound) => ({
    body: (options, ...rest) =>
      sound.body({ ...options, prompt: options.prompt.map(edited) }, ...rest),
  });
}

const sendingResults = (value: (output: Json) => string): ReturnType<typeof sending> =>
  convertingParts((part) =>
    part.output ? { ...part, output: { type: "text", value: value(part.output) } } : part,
  );

export const requestMutants: Mutant<Shape>[] = [
  mutant(
    "LLM-02",
    "system-as-user",
    "sends system text as the user's",
    sending((body) => {
      for (const message of withRole("system", body.messages)) message.role = "user";
    }),
  ),
  mutant(
    "LLM-02",
    "first-part-only",
    "sends only the first part of a message",
    sending((body) => {
      for (const { content } of withRole("user", body.messages)) content.length = 1;
    }),
  ),
  mutant(
    "LLM-02",
    "trims-the-prompt",
    "trims each text",
    convertingParts((part) => ({ ...part, text: part.text?.trim() })),
  ),
  mutant(
    "LLM-03",
    "input-encoded-twice",
    "encodes a call's input twice",
    convertingParts((part) => ({ ...part, input: JSON.stringify(part.input) })),
  ),
  mutant(
    "LLM-03",
    "type-for-value",
    "sends a result's type for its value",
    sendingResults(({ type }) => type),
  ),
  mutant(
    "LLM-03",
    "falsy-result-lost",
    "sends nothing for the result 0",
    convertingParts((part) =>
      part.output?.type === "json"
        ? { ...part, output: { type: "json", value: part.output.value || "" } }
        : part,
    ),
  ),
  mutant(
    "LLM-03",
    "text-beside-calls-lost",
    "sends null content with tool calls",
    sending((body) => {
      for (const message of body.messages) if (message.tool_calls) message.content = null;
    }),
  ),
  mutant(
    "LLM-04",
    "whole-buffer",
    "sends the whole buffer behind a view",
    convertingParts((part) =>
      part.data?.data.buffer ? { ...part, data: new Uint8Array(part.data.data.buffer) } : part,
    ),
  ),
  mutant(
    "LLM-04",
    "drops-other-files",
    "leaves out what is no image, in silence",
    convertingParts((part) => (part.mediaType?.startsWith("application/") ? [] : part)),
  ),
  mutant(
    "LLM-05",
    "zero-is-unset",
    "takes temperature 0 for unset",
    sending((body) => {
      body.temperature ||= undefined;
    }),
  ),
  mutant(
    "LLM-05",
    "drops-the-schema",
    "asks for JSON without the schema",
    sending((body) => {
      body.response_format &&= { type: "json_object" };
    }),
  ),
  mutant("LLM-05", "ignores-headers", "ignores the call's headers", (sound) => ({
    headers: () => sound.headers({}),
  })),
  mutant("LLM-05", "undefined-header", "sends a header that is undefined", (sound) => ({
    headers: (options) => ({ ...sound.headers({}), ...options.headers }),
  })),
  mutant(
    "LLM-06",
    "none-is-auto",
    "sends the choice none as auto",
    sending((body) => {
      if (body.tool_choice === "none") body.tool_choice = "auto";
    }),
  ),
  mutant(
    "LLM-06",
    "flat-schema",
    "keeps only the type of each parameter",
    sending(({ tools = [] }) => {
      for (const { function: tool } of tools) {
        const types = Object.entries<Json>(tool.parameters.properties).map(([name, { type }]) => [
          name,
          { type },
        ]);
        tool.parameters = { ...tool.parameters, properties: Object.fromEntries(types) };
      }
    }),
  ),
  mutant(
    "LLM-07",
    "edits-a-schema",
    "takes $schema out of a tool's own schema",
    sending(({ tools = [] }) => {
      for (const { function: tool } of tools) delete tool.parameters.$schema;
    }),
  ),
  mutant(
    "LLM-07",
    "shifts-the-prompt",
    "takes the system message off the caller's prompt",
    sending((_, { prompt }) => prompt[0].role === "system" && prompt.shift()),
  ),
  mutant(
    "LLM-15",
    "never-asks-for-usage",
    "does not ask for a stream's usage",
    sending((body) => delete body.stream_options),
  ),
  mutant("LLM-19", "keeps-headers", "merges a call's headers into the model's", (sound) => {
    const headers = {};
    return { headers: (options) => Object.assign(headers, sound.headers(options)) };
  }),
];
