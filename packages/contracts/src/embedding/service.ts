import { HashEmbedder } from "@portproof/core";
import type { Rule } from "@portproof/kit";
import { z } from "zod";
import {
  jsonReply,
  type ScriptedServer,
  type SentRequest,
  startScriptedServer,
} from "../scripted-server/index.js";
import type { EmbeddingCapabilities, EmbeddingCheck, EmbeddingShape } from "./shape.js";

const googleText = z.object({
  content: z.object({ parts: z.array(z.object({ text: z.string() })) }),
  outputDimensionality: z.int().nullish(),
});

// The fields of OpenAI's, Ollama's, Cohere's and Google's requests.
const requestSchema = googleText.partial().extend({
  input: z.union([z.string(), z.array(z.string())]).optional(),
  texts: z.array(z.string()).optional(),
  requests: z.array(googleText).optional(),
  dimensions: z.int().nullish(),
  output_dimension: z.int().nullish(),
  encoding_format: z.string().nullish(),
  embedding_types: z.array(z.string()).nullish(),
});

export const isOllama = (path: string): boolean => path.endsWith("/api/embed");

interface Item {
  index: number;
  embedding: number[] | string;
}

/** Answers in the format of the request. `alter` may spoil the vectors, each with its index. */
export async function answer(
  { json, path }: SentRequest,
  { serviceDims, serviceBatch = Infinity }: EmbeddingCapabilities,
  alter: (items: Item[], vectors: number[][]) => Item[] = (items) => items,
): Promise<ReturnType<typeof jsonReply>> {
  const body = requestSchema.parse(json);
  const google = body.requests ?? (body.content && [googleText.parse(body)]);
  const joined = google?.map(({ content }) => content.parts.map(({ text }) => text).join(" "));
  const texts = [joined ?? body.texts ?? body.input ?? []].flat();
  if ((texts.length === 0 && !isOllama(path)) || texts.length > serviceBatch) {
    return jsonReply({ error: { message: `${texts.length} texts are too few or too many.` } }, 400);
  }
  const asked = body.dimensions ?? body.output_dimension ?? google?.[0]?.outputDimensionality;
  const vectors = await new HashEmbedder({ dims: asked ?? serviceDims }).embed(texts);
  const encode = (vector: number[]): Item["embedding"] =>
    body.encoding_format === "base64"
      ? Buffer.from(Float32Array.from(vector).buffer).toString("base64")
      : vector;
  const items = vectors.map((vector, index) => ({ index, embedding: encode(vector) }));
  const data = alter(items, vectors);
  // The other formats have no index, so their order is all there is.
  const list = data.toSorted((a, b) => a.index - b.index).map(({ embedding }) => embedding);
  if (body.requests) return jsonReply({ embeddings: list.map((values) => ({ values })) });
  if (body.content) return jsonReply({ embedding: list[0] && { values: list[0] } });
  if (isOllama(path)) return jsonReply({ embeddings: list });
  if (body.texts) {
    const embeddings = body.embedding_types ? { float: list } : list;
    return jsonReply({ id: "1", embeddings, texts, meta: { billed_units: { input_tokens: 1 } } });
  }
  return jsonReply({
    id: "1",
    object: "list",
    model: "scripted",
    data: data.map((item) => ({ object: "embedding", ...item })),
    usage: { prompt_tokens: 1, completion_tokens: 0, total_tokens: 1 },
  });
}

/** A sound service, and a check whose embedders are told its address. */
export async function withService(t: EmbeddingCheck): Promise<[EmbeddingCheck, ScriptedServer]> {
  const server = await startScriptedServer((sent) => answer(sent, t.capabilities));
  t.defer(server.close);
  return [{ ...t, create: () => t.create({ baseURL: server.baseURL }) }, server];
}

/** Puts a service behind each case of a rule, for a fixture that asks for one. */
export function served(rule: Rule<EmbeddingShape>): Rule<EmbeddingShape> {
  const cases = rule.cases.map((one) => ({
    ...one,
    check: async (t: EmbeddingCheck): Promise<void> =>
      one.check(t.capabilities.serviceDims ? (await withService(t))[0] : t),
  }));
  return { ...rule, cases };
}
