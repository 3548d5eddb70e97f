import { firstDifference, rule, show } from "@portproof/kit";
import { METHODS } from "./answer.js";
import { connect } from "./connect.js";
import * as prompts from "./prompts.js";
import type { ModelCase } from "./reply-cases.js";
import { includes, requestCase, type Sent } from "./request-cases.js";
import { API_KEY } from "./scripted-model.js";
import { type LanguageModelShape, type ModelCheck, type Version, WIRE } from "./shape.js";
import type { Json, Setting } from "./wire.js";

const VALUES: Record<Setting, unknown[]> = {
  maxOutputTokens: [321],
  temperature: [0.35, 0],
  topP: [0.85, 0],
  topK: [17, 0],
  presencePenalty: [0.25, 0],
  frequencyPenalty: [-0.5, 0],
  seed: [4242, 0],
  stopSequences: [["END", "\n\nUser:"]],
};

function settingCase(name: Setting): ModelCase {
  return requestCase(async (send) => {
    for (const value of VALUES[name]) {
      const { settings, warned, demand } = await send({ [name]: structuredClone(value) });
      const isSent = !firstDifference(settings[name], value);
      demand(isSent || warned(name), `sends ${name} or warns of it`, show(value), settings[name]);
    }
  });
}

const kebab = (name: string): string => name.replace(/[A-Z]/g, (one) => `-${one.toLowerCase()}`);

export const settings = rule<LanguageModelShape>({
  id: "LLM-05",
  title: "each setting is sent, or brings a warning",
  mistake: "An option is never read, or 0 is taken for unset.",
  needs: [WIRE],
  cases: {
    ...Object.fromEntries(
      Object.keys(VALUES).map((name) => [kebab(name), settingCase(name as Setting)]),
    ),
    "json-mode": requestCase(async (send) => {
      const { changed, warned, body, demand } = await send({ responseFormat: { type: "json" } });
      const promise = "asks for JSON or warns of responseFormat";
      demand(changed || warned("responseFormat"), promise, "another request than for text", body);
    }),
    "json-schema": requestCase(async (send) => {
      const responseFormat = { type: "json", schema: prompts.tripSchema() };
      const { warned, body, demand } = await send({ responseFormat });
      const promise = "sends the schema of responseFormat or warns of it";
      demand(body.includes("itinerary") || warned("responseFormat"), promise, "the schema", body);
    }),
    reasoning: requestCase(async (send, { version }, t) => {
      if (version !== "v4") t.unsupported("v4");
      const { changed, warned, body, demand } = await send({ reasoning: "high" });
      const promise = "sends the option reasoning or warns of it";
      demand(changed || warned("reasoning"), promise, "another request than without it", body);
    }),
    key: requestCase(async (send, { server }) => {
      const { headers, demand } = await send({});
      const places = JSON.stringify([headers, server.requests.at(-1)?.path]);
      demand(places.includes(API_KEY), "sends the API key", "in a header or the URL", headers);
    }),
    headers: requestCase(async (send) => {
      const { headers, demand } = await send({
        headers: { "x-trace": "t-1", "x-unset": undefined },
      });
      const actual = { "x-trace": headers["x-trace"], "x-unset": headers["x-unset"] };
      const promise = "sends the call's headers, and leaves out one that is undefined";
      demand(!firstDifference(actual, { "x-trace": "t-1" }), promise, "only x-trace", actual);
    }),
  },
});

function choiceCase(toolChoice: Json, takesEffect: (sent: Sent) => boolean): ModelCase {
  return requestCase(async (send) => {
    const sent = await send({ tools: prompts.tools(), toolChoice });
    sent.demand(
      takesEffect(sent) || sent.warned("toolChoice"),
      `sends the tool choice ${toolChoice.type} or warns of it`,
      show(toolChoice),
      { toolChoice: sent.toolChoice, tools: sent.tools.map(({ name }) => name) },
    );
  });
}

export const toolOptions = rule<LanguageModelShape>({
  id: "LLM-06",
  title: "tools are sent whole, and the choice among them takes effect or brings a warning",
  mistake: "A schema is rebuilt from a few of its keywords, or a kind of choice is not mapped.",
  needs: [WIRE],
  cases: {
    definitions: requestCase(async (send) => {
      const { tools, demand } = await send({
        tools: prompts.tools(),
        toolChoice: { type: "auto" },
      });
      for (const { name, description, inputSchema } of prompts.tools()) {
        // Some servers refuse these keywords, and a provider may take them out.
        const schema = JSON.parse(JSON.stringify(inputSchema), (key, value) =>
          ["$schema", "additionalProperties"].includes(key) ? undefined : value,
        );
        const due = { name, description, ...(name === "weather" && { schema }) };
        const actual = JSON.stringify(tools.find((tool) => tool.name === name));
        const promise = "sends each tool with its name, description and schema";
        demand(includes(tools, [due]), promise, JSON.stringify(due), actual);
      }
    }),
    none: choiceCase({ type: "none" }, (sent) => sent.toolChoice === "none" || !sent.tools.length),
    required: choiceCase({ type: "required" }, ({ toolChoice }) => toolChoice === "required"),
    named: choiceCase(
      { type: "tool", toolName: "clock" },
      ({ toolChoice, tools }) =>
        includes(toolChoice, { name: "clock" }) ||
        (toolChoice === "required" && tools.map(({ name }) => name).join() === "clock"),
    ),
    "another-vendors": requestCase(async (send, { version }) => {
      const type = version === "v2" ? "provider-defined" : "provider";
      const tools = [...prompts.tools(), { type, id: "elsewhere.sonar", name: "sonar", args: {} }];
      const { body, refused, warned, demand } = await send({ tools }, "may be refused");
      const promise = "sends another vendor's built-in tool, warns of it or refuses it";
      demand(body.includes("sonar") || refused || warned("sonar"), promise, "any of these", body);
    }),
  },
});

function everyField({ capabilities }: ModelCheck, version: Version): Json {
  const { assistant, callPart, filePart, results, system, user } = prompts;
  const calls = [
    callPart("call_0", { city: "Oslo", itinerary: [] }),
    callPart("call_1", {}, "clock"),
  ];
  const outputs = [
    { type: "json", value: { high: 21 } },
    { type: "content", value: [{ type: "text", text: "Noon" }] },
  ];
  const image = capabilities.images ? [filePart(version, "image/png", "iVBORw0KGgo=")] : [];
  const thought = capabilities.reasoning ? [{ type: "reasoning", text: "Hm." }] : [];
  const providerOptions = { elsewhere: { nested: { kept: true } } };
  return {
    prompt: [
      system("Be brief."),
      { ...user(" Weather? ", ...image), providerOptions },
      user("And the time?"),
      assistant(...thought, "Looking. ", ...calls),
      results(calls, outputs),
    ],
    ...Object.fromEntries(Object.entries(VALUES).map(([name, [value]]) => [name, value])),
    headers: { "X-Trace": "t-1" },
    providerOptions,
  };
}

function unchangedCase(more: () => Json): ModelCase {
  return {
    async check(t) {
      const scripted = await connect(t);
      for (const method of METHODS) {
        const before = { ...everyField(t, scripted.version), ...more() };
        const options = structuredClone(before);
        const { answer } = await scripted.ask(method, { options });
        t.equal(options, before, `${method} leaves its options as they were`);
        if (answer.errors.length > 0)
          t.skip(`${method} failed on these options: ${answer.faults[0]}`);
      }
    },
  };
}

export const optionsUnchanged = rule<LanguageModelShape>({
  id: "LLM-07",
  title: "the options are unchanged after a call, since a retry passes them again",
  mistake: "The prompt or a schema is converted in place.",
  tags: ["aliasing"],
  cases: {
    "with-tools": unchangedCase(() => ({ tools: prompts.tools(), toolChoice: { type: "auto" } })),
    "with-a-schema": unchangedCase(() => ({
      responseFormat: { type: "json", schema: prompts.tripSchema(), name: "trip" },
    })),
  },
});
