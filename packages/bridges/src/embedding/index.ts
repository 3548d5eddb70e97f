import type { EmbeddingPort, Vector } from "@portproof/core";

export interface LangChainEmbeddingsLike {
  embedDocuments(texts: string[]): Promise<Vector[]>;
  embedQuery(text: string): Promise<Vector>;
}

/** LangChain declares no width, so `dims` is yours to give. `role` picks the method to grade. */
export function fromLangChainEmbeddings(
  embeddings: LangChainEmbeddingsLike,
  {
    dims,
    modelId = embeddings.constructor.name,
    role = "document",
  }: { dims: number; modelId?: string; role?: "document" | "query" },
): EmbeddingPort {
  return {
    dims,
    modelId,
    embed: async (texts) =>
      role === "query"
        ? Promise.all(texts.map((text) => embeddings.embedQuery(text)))
        : embeddings.embedDocuments(texts as string[]),
  };
}

export interface AiSdkEmbeddingModelLike {
  readonly modelId: string;
  readonly maxEmbeddingsPerCall?: PromiseLike<number | undefined> | number | undefined;
  doEmbed(options: { values: string[] }): PromiseLike<{ embeddings: Vector[] }>;
}

/** Keeps to the model's own maximum per call, which that interface leaves to its caller. */
export function fromAiSdkEmbeddingModel(
  model: AiSdkEmbeddingModelLike,
  { dims }: { dims: number },
): EmbeddingPort {
  return {
    dims,
    get modelId() {
      return model.modelId;
    },
    async embed(texts) {
      const most = await model.maxEmbeddingsPerCall;
      if (!most || most === Infinity)
        return (await model.doEmbed({ values: texts as string[] })).embeddings;
      const vectors: Vector[] = [];
      for (let from = 0; from < texts.length; from += most) {
        vectors.push(
          ...(await model.doEmbed({ values: texts.slice(from, from + most) })).embeddings,
        );
      }
      return vectors;
    },
  };
}
