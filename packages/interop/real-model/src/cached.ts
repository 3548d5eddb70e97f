import type { EmbeddingPort, Vector } from "@portproof/core";

/** The same model, asked once for each text. The suites repeat their texts case after case. */
export function cached(model: EmbeddingPort): EmbeddingPort {
  const vectors = new Map<string, Vector>();
  return {
    modelId: model.modelId,
    dims: model.dims,
    async embed(texts) {
      const fresh = [...new Set(texts)].filter((text) => !vectors.has(text));
      for (const [at, vector] of (await model.embed(fresh)).entries()) {
        vectors.set(fresh[at] as string, vector);
      }
      return texts.map((text) => Array.from(vectors.get(text) as Vector));
    },
  };
}
