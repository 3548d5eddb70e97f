import { rule } from "@portproof/kit";
import { z } from "zod";
import type { Method } from "./answer.js";
import { connect } from "./connect.js";
import { OSLO_IN_PIECES, reasoning, replyOf, text } from "./replies.js";
import type { ModelCase } from "./reply-cases.js";
import type { LanguageModelShape, ModelCheck, Version } from "./shape.js";
import type { Json } from "./wire.js";

const string = z.string();
const count = z.number().optional();
const REASONS = ["stop", "length", "content-filter", "tool-calls", "error", "other"];
// Its fields differ by kind and by version, and the runtime only logs them.
const warnings = z.array(z.object({ type: string }));
const block = z.object({ id: string });
const delta = block.extend({ delta: string });
const toolCall = z.object({ toolCallId: string.min(1), toolName: string, input: string });
const unread = z.object({});

function ending(version: Version): z.ZodObject {
  if (version === "v2") {
    const usage = z.object({ inputTokens: count, outputTokens: count, totalTokens: count });
    return z.object({ finishReason: z.enum([...REASONS, "unknown"]), usage });
  }
  return z.object({
    finishReason: z.object({
      unified: z.enum([...REASONS, "interrupted"]),
      raw: string.optional(),
    }),
    usage: z.object({
      inputTokens: z.object({ total: count, noCache: count, cacheRead: count, cacheWrite: count }),
      outputTokens: z.object({ total: count, text: count, reasoning: count }),
    }),
  });
}

function partsOf(method: Method, version: Version): Record<string, z.ZodType> {
  const others = [
    "file",
    "source",
    "tool-result",
    "tool-approval-request",
    "reasoning-file",
    "custom",
  ];
  const common = {
    "tool-call": toolCall,
    ...Object.fromEntries(others.map((type) => [type, unread])),
  };
  const whole = z.object({ text: string });
  if (method === "doGenerate") return { ...common, text: whole, reasoning: whole };
  return {
    ...common,
    "stream-start": z.object({ warnings }),
    "response-metadata": z.object({
      id: string.optional(),
      modelId: string.optional(),
      timestamp: z.date().optional(),
    }),
    "text-start": block,
    "text-delta": delta,
    "text-end": block,
    "reasoning-start": block,
    "reasoning-delta": delta,
    "reasoning-end": block,
    "tool-input-start": block.extend({ toolName: string }),
    "tool-input-delta": delta,
    "tool-input-end": block,
    finish: ending(version),
    ping: unread,
    raw: unread,
  };
}

function conforms(t: ModelCheck, value: unknown, schema: z.ZodType, promise: string): void {
  const issues = schema.safeParse(value).error?.issues ?? [];
  const expected = issues.map(({ path, message }) => `${path.join(".")}: ${message}`).join("; ");
  t.ok(issues.length === 0, promise, { expected, actual: value });
}

function resultsOf(method: Method): ModelCase {
  return {
    async check(t) {
      const scripted = await connect(t);
      const { version } = scripted;
      const schemas = partsOf(method, version);
      const thought = t.capabilities.reasoning ? reasoning("Hm.") : [];
      const rich = replyOf(thought, text("Looking."), OSLO_IN_PIECES);
      const exchanges = [
        await scripted.ask(method),
        await scripted.attempt(method, { reply: rich }),
      ];
      for (const exchange of exchanges.filter((one) => one !== undefined)) {
        exchange.succeeds();
        const { result, parts } = exchange.answer;
        for (const part of parts as Json[]) {
          const schema = schemas[part.type] ?? z.object({ type: z.enum(Object.keys(schemas)) });
          conforms(t, part, schema, `${method} gives a ${part.type} part the shape of ${version}`);
        }
        if (method === "doStream") continue;
        const { finishReason, usage } = result;
        const rest = { finishReason, usage, warnings: result.warnings };
        const schema = ending(version).extend({ warnings });
        conforms(t, rest, schema, `doGenerate gives its result the shape of ${version}`);
      }
    },
  };
}

export const shapes = rule<LanguageModelShape>({
  id: "LLM-01",
  title: "the model, its results and their parts have the shape of its specification version",
  mistake: "The version was raised, and a result still has the shape of the one before.",
  cases: {
    // As the first case of a run, it is the one that fails when no request arrives.
    model: {
      mistake:
        "create does not pass baseURL or fetch on, or returns something else than the model.",
      async check(t) {
        const { model } = await connect(t);
        const { provider, modelId } = model;
        const supportedUrls = await model.supportedUrls;
        const urls = z.record(string, z.array(z.instanceof(RegExp)));
        const schema = z.object({ provider: string, modelId: string, supportedUrls: urls });
        const promise = "The model has a provider, a modelId and supportedUrls";
        conforms(t, { provider, modelId, supportedUrls }, schema, promise);
      },
    },
    generate: resultsOf("doGenerate"),
    stream: resultsOf("doStream"),
  },
});
