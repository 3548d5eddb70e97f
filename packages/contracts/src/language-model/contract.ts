import { type Contract, defineContract } from "@portproof/kit";
import { z } from "zod";
import { aborts } from "./abort-rule.js";
import { METHODS } from "./answer.js";
import { brokenReplies, httpErrors, secretKey } from "./error-rules.js";
import { framing } from "./framing-rule.js";
import { grammar } from "./grammar-rule.js";
import { isolation } from "./isolation-rule.js";
import { optionsUnchanged, settings, toolOptions } from "./option-rules.js";
import { files, history, texts } from "./prompt-rules.js";
import { bothMethods, callsOnce, exactText, finishReasons, reasoningApart } from "./reply-rules.js";
import { responseId } from "./response-rule.js";
import { API_KEY } from "./scripted-model.js";
import type {
  LanguageModelCapabilities,
  LanguageModelFixture,
  LanguageModelShape,
} from "./shape.js";
import { shapes } from "./shape-rule.js";
import { strict } from "./strict-rule.js";
import { usage } from "./usage-rule.js";

const flag = (about: string): z.ZodDefault<z.ZodBoolean> =>
  z.boolean().default(false).describe(about);

const wireSchema = z.object({
  framing: z.enum(["sse", "lines"]),
  callIds: z.boolean(),
  ...Object.fromEntries(["read", "stream", "whole", "error"].map((name) => [name, z.function()])),
});

function validate(
  fixture: LanguageModelFixture,
  capabilities: LanguageModelCapabilities,
): string | undefined {
  const { dialect, gateway, usageOnRequest } = capabilities;
  const { wire, amend, play } = fixture;
  if ((dialect === "custom") !== (wire !== undefined)) {
    return 'The dialect "custom" and the fixture member "wire" go together.';
  }
  if (play && dialect !== "none") return '"play" is for the dialect "none".';
  if (amend && dialect === "none")
    return 'The dialect "none" has no replies for "amend" to respell.';
  if ((gateway || usageOnRequest) && dialect !== "openai-chat") {
    return '"gateway" and "usageOnRequest" are for the dialect "openai-chat".';
  }
  const members = z.object({ wire: wireSchema, amend: z.function(), play: z.function() }).partial();
  const [issue] = members.safeParse({ wire, amend, play }).error?.issues ?? [];
  return issue && `The fixture's ${issue.path.join(".")} is wrong. ${issue.message}`;
}

export const languageModelContract: Contract<LanguageModelShape> =
  defineContract<LanguageModelShape>({
    id: "language-model",
    title: "AI SDK language models, against a scripted server",
    methods: METHODS,
    capabilities: z.object({
      dialect: z
        .enum(["openai-chat", "anthropic-messages", "custom", "none"])
        .default("openai-chat")
        .describe(
          "What its server speaks: `openai-chat`, `anthropic-messages`, `custom` or `none`.",
        ),
      gateway: flag(
        "It fronts any OpenAI-compatible server, so it must take what such servers send.",
      ),
      usageOnRequest: flag(
        "A stream has usage only if `stream_options.include_usage` asks for it.",
      ),
      reasoning: flag("Its server can send reasoning."),
      images: flag("It sends images."),
      strict: flag("Also grade what the specification leaves open."),
    }),
    members: {
      amend: {
        about: "`amend(json)` respells each reply, event and error body as your vendor does.",
      },
      wire: {
        about: "For the dialect `custom`: a `ModelWire`, which reads requests and writes replies.",
      },
      play: {
        about:
          "For the dialect `none`: `play(reply, model)` gives your own fake its next reply, and returns whether it can give it.",
      },
    },
    // Each case replaces the two routes with those of its own server.
    supplies: () => ({
      baseURL: "",
      apiKey: API_KEY,
      fetch: () => Promise.reject(new Error("No server")),
    }),
    validate,
    rules: [
      shapes,
      texts,
      history,
      files,
      settings,
      toolOptions,
      optionsUnchanged,
      grammar,
      exactText,
      framing,
      callsOnce,
      bothMethods,
      reasoningApart,
      finishReasons,
      usage,
      httpErrors,
      brokenReplies,
      aborts,
      isolation,
      secretKey,
      strict,
      responseId,
    ],
  });
